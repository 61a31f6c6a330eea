import { without } from '../language/lexicon';
import { holdsWords, usesVariable, type Vars } from '../language/template';
import { squeeze } from '../language/terms';
import { narrow, theOnly } from '../language/values';
import { fillVariables } from '../language/variables';
import type { FlowTarget } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { isField, rowsOfForm } from '../protocol/row-kinds';
import { cellsOf, standsAlike } from './cells';
import { surroundings } from './describe-element';
import type { PageView } from './read-value';

type Search = { target: FlowTarget; page: PageView; vars: Vars };

/** The one row that fits. Its number and its position on the page play no part. */
export function findElement(target: FlowTarget, page: PageView, vars: Vars) {
  // An empty value would name a control that has no label.
  const isBlank = (name: string) => usesVariable(target.name, name) && !vars[name]?.trim();
  const search = { target, page, vars };
  const tests = [hasName, hasContext, hasItem, isPicked, isInNoOtherPlace];
  const fitting = page.rows.filter((row) => tests.every((test) => test(row, search)));
  const row = theOnly(narrow(fitting, (each) => isInPlace(each, search)));
  return Object.keys(vars).some(isBlank) ? undefined : row;
}

const plain = (text = '') => squeeze(text).toLowerCase();

/** A heading such as "Ann commented 5 minutes ago" is the same heading tomorrow. */
const ageless = (text: string) => without('age', text).join(' ');

export function readsAs(template: string | undefined, shown: string | undefined, vars: Vars) {
  return plain(fillVariables(template ?? '', vars)) === plain(shown);
}

function hasName({ role, name, facts }: ObservedRow, { target, vars }: Search): boolean {
  const uncounted = (text: string) => plain(text.replace(/\d+/g, ''));
  // A link such as "Issues 3" is the same link when its count has changed.
  const isSameLink = /^(?:\w+:\/)?\/[^#]*$/.test(target.href ?? '') && target.href === facts.href;
  const isRecounted = isSameLink && uncounted(name) === uncounted(target.name);
  const isAlike = role === target.role && facts.origin === target.origin;
  return isAlike && (isRecounted || readsAs(target.name, name, vars));
}

/** A row has a context only while it has a twin. */
function hasContext({ context, facts }: ObservedRow, { target, vars }: Search): boolean {
  const taught = fillVariables(target.context ?? '', vars);
  const isAround = () => holdsWords([facts.rowText, facts.group].join('\n'), taught);
  return !target.context || (context ? plain(taught) === plain(context) : isAround());
}

/** A form's controls may have moved. So may all the words of a section that has a heading. */
function hasItem(row: ObservedRow, { target, page, vars }: Search): boolean {
  const { group, rowText = '' } = row.facts;
  if (!target.item || readsAs(target.item, rowText, vars)) {
    return true;
  }
  const form = rowsOfForm(row, page.rows);
  const controls = [row, ...form.filter((each) => isField(each) || each.facts.submits)];
  const labels = controls.map(({ name }) => name).filter(Boolean);
  const isSection = group !== undefined && rowText.startsWith(group);
  const otherWords = (text = '') => {
    const words = plain(labels.reduce((rest, label) => rest.replaceAll(label, ' '), text));
    return isSection ? words.split(' ').sort().join(' ') : words;
  };
  const [taught, own] = [fillVariables(target.item, vars), rowText].map(otherWords);
  const hasLeftThem = own === '' && !target.context;
  const isInForm = form.some(({ facts }) => otherWords(facts.rowText) === taught);
  return own === taught || (hasLeftThem && isInForm);
}

export function isPicked(row: ObservedRow, { target, page, vars }: Search): boolean {
  const { name, near = [], cells = [] } = target;
  const picks = (key: string) => !usesVariable(name, key) && usesVariable(cells.join(), key);
  const isAlike = (key: string) => standsAlike(key, cells, cellsOf(row, page.text), vars);
  const isNear = near.every((words) => holdsWords(surroundings(row), fillVariables(words, vars)));
  return isNear && Object.keys(vars).filter(picks).every(isAlike);
}

/** A control may move out from under its heading, but not to another heading or another form. */
function isInNoOtherPlace(row: ObservedRow, { target, page, vars }: Search): boolean {
  const { group, form } = row.facts;
  const agrees = (taught?: string, shown?: string) =>
    !taught || !shown || ageless(fillVariables(taught, vars)) === ageless(shown);
  const isInForm = (taught: string) =>
    rowsOfForm(row, page.rows).some(({ name }) => readsAs(taught, name, vars));
  const hasFields = !target.fields || !form?.native || target.fields.some(isInForm);
  return agrees(target.group, group) && agrees(target.form, form?.title) && hasFields;
}

function isInPlace({ facts }: ObservedRow, { target, vars }: Search): boolean {
  const isInGroup = readsAs(target.group, facts.group, vars) && facts.region === target.region;
  return isInGroup && readsAs(target.form, facts.form?.title, vars);
}
