import { without } from '../language/lexicon';
import type { Vars } from '../language/template';
import { holdsWords, usesVariable } from '../language/template';
import { squeeze } from '../language/terms';
import { fillVariables } from '../language/variables';
import type { FlowTarget } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { isField, rowsOfForm } from '../protocol/row-kinds';
import { cellsOf, standsAlike } from './cells';
import { surroundings } from './describe-element';
import type { PageView } from './read-value';

interface Search {
  target: FlowTarget;
  page: PageView;
  vars: Vars;
}

/** The one row that fits. Its number and its position on the page play no part. */
export function findElement(target: FlowTarget, page: PageView, vars: Vars) {
  // An empty value would name a control that has no label.
  const isBlank = ([name, value]: [string, string]) =>
    value.trim() === '' && usesVariable(target.name, name);
  if (Object.entries(vars).some(isBlank)) {
    return undefined;
  }
  const search = { target, page, vars };
  const tests = [hasName, hasContext, hasItem, isPicked, isInNoOtherPlace];
  const fitting = page.rows.filter((row) => tests.every((test) => test(row, search)));
  const [row, twin] =
    fitting.length > 1 ? fitting.filter((each) => isInPlace(each, search)) : fitting;
  return twin ? undefined : row;
}

function plain(text = ''): string {
  return squeeze(text).toLowerCase();
}

/** A heading such as "Ann commented 5 minutes ago" is the same heading tomorrow. */
function ageless(text: string): string {
  return without('age', text).join(' ');
}

export function readsAs(template: string | undefined, shown: string | undefined, vars: Vars) {
  return plain(fillVariables(template ?? '', vars)) === plain(shown);
}

function hasName({ role, name, facts }: ObservedRow, { target, vars }: Search): boolean {
  if (role !== target.role || facts.origin !== target.origin) {
    return false;
  }
  const uncounted = (text: string) => plain(text.replace(/\d+/g, ''));
  // A link such as "Issues 3" is the same link when its count has changed.
  const isRecounted =
    /^(?:\w+:\/)?\/[^#]*$/.test(target.href ?? '') &&
    target.href === facts.href &&
    uncounted(name) === uncounted(target.name);
  return isRecounted || readsAs(target.name, name, vars);
}

/** A row has a context only while it has a twin. */
function hasContext({ context, facts }: ObservedRow, { target, vars }: Search): boolean {
  if (!target.context) {
    return true;
  }
  return context
    ? readsAs(target.context, context, vars)
    : holdsWords([facts.rowText, facts.group].join('\n'), fillVariables(target.context, vars));
}

/** A form's controls may have moved. So may all the words of a section that has a heading. */
function hasItem(row: ObservedRow, { target, page, vars }: Search): boolean {
  const { group, rowText = '' } = row.facts;
  if (!target.item || readsAs(target.item, rowText, vars)) {
    return true;
  }
  const form = rowsOfForm(row, page.rows);
  const labels = [row, ...form.filter((each) => isField(each) || each.facts.submits)]
    .map(({ name }) => name)
    .filter(Boolean);
  const isSection = group !== undefined && rowText.startsWith(group);
  const otherWords = (text = '') => {
    const words = plain(labels.reduce((rest, label) => rest.replaceAll(label, ' '), text));
    return isSection ? words.split(' ').sort().join(' ') : words;
  };
  const [taught, own] = [fillVariables(target.item, vars), rowText].map(otherWords);
  const hasLeftThem = own === '' && !target.context;
  return (
    own === taught ||
    (hasLeftThem && form.some(({ facts }) => otherWords(facts.rowText) === taught))
  );
}

function isPicked(row: ObservedRow, { target, page, vars }: Search): boolean {
  const { name, near = [], cells = [] } = target;
  const picks = (variable: string) =>
    !usesVariable(name, variable) && cells.some((cell) => usesVariable(cell, variable));
  return (
    near.every((words) => holdsWords(surroundings(row), fillVariables(words, vars))) &&
    Object.keys(vars)
      .filter(picks)
      .every((variable) => standsAlike(variable, cells, cellsOf(row, page.text), vars))
  );
}

/** A control may move out from under its heading, but not to another heading or another form. */
function isInNoOtherPlace(row: ObservedRow, { target, page, vars }: Search): boolean {
  const { group, form } = row.facts;
  const agrees = (taught?: string, shown?: string) =>
    !taught || !shown || ageless(fillVariables(taught, vars)) === ageless(shown);
  const isInForm = (taught: string) =>
    rowsOfForm(row, page.rows).some(({ name }) => readsAs(taught, name, vars));
  return (
    agrees(target.group, group) &&
    agrees(target.form, form?.title) &&
    (!target.fields || !form?.native || target.fields.some(isInForm))
  );
}

function isInPlace({ facts }: ObservedRow, { target, vars }: Search): boolean {
  return (
    readsAs(target.group, facts.group, vars) &&
    readsAs(target.form, facts.form?.title, vars) &&
    facts.region === target.region
  );
}
