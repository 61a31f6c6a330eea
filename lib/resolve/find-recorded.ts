import { escapePattern } from '../escape-pattern';
import { PLACEHOLDER, usesVariable, type Vars } from '../language/template';
import { squeeze } from '../language/terms';
import { narrow } from '../language/values';
import type { FlowTarget } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { inReadingOrder, inSameForm, isField } from '../protocol/row-kinds';
import { isPicked, readsAs } from './find-element';
import type { PageView } from './read-value';

/** A count or an id in a label may differ. The digits of a value may not. */
export function readsLike(template: string, shown: string, vars: Vars): boolean {
  const parts = squeeze(template).split(new RegExp(`(${PLACEHOLDER.source})`));
  const pattern = parts.map((part, at) => {
    const value = at % 2 === 1 ? vars[part.slice(1, -1)] : undefined;
    return value === undefined
      ? escapePattern(part).replace(/ ?\d+/g, '(?: ?\\d+)?')
      : escapePattern(squeeze(value));
  });
  return /\p{L}/u.test(template) && new RegExp(`^${pattern.join('')}$`, 'iu').test(squeeze(shown));
}

/**
 * The row that a person used while recording. Their next record has other headings and neighbours, so
 * those only tell twins apart. What a variable picks must be exactly so.
 */
export function findRecorded(target: FlowTarget, page: PageView, vars: Vars) {
  const picking = Object.keys(vars).filter((name) =>
    [target.name, ...(target.near ?? [])].some((text) => usesVariable(text, name)),
  );
  // An empty value would name a control that has no label.
  if (picking.some((name) => !vars[name]?.trim())) {
    return undefined;
  }
  const fitting = candidates(target, page.rows, vars, picking.length > 0).filter((row) =>
    isPicked(row, { target, page, vars }),
  );
  const tests = [
    (row: ObservedRow) => row.role === target.role,
    (row: ObservedRow) => isSelected(row, target),
    (row: ObservedRow) => row.facts.region === target.region,
    (row: ObservedRow) => target.context && readsAs(target.context, row.context, vars),
    (row: ObservedRow) => target.form && readsAs(target.form, row.facts.form?.title, vars),
    (row: ObservedRow) => target.group && readsAs(target.group, row.facts.group, vars),
    (row: ObservedRow) => target.href && target.href === row.facts.href,
  ];
  const [first, ...rest] = tests.reduce((rows, test) => narrow(rows, test), fitting);
  if (!first || rest.every((row) => doesTheSame(row, first))) {
    return first && !isAnothers(first, target, vars) ? first : undefined;
  }
  const [place = 0, count] = target.twin ?? [];
  const twin = count === fitting.length ? inReadingOrder(fitting)[place] : undefined;
  return twin && !isAnothers(twin, target, vars) ? twin : undefined;
}

const isSelected = ({ facts }: ObservedRow, { selectors = [] }: FlowTarget) =>
  selectors.some((each) => facts.selectors?.includes(each));

/** An imported step may know neither the role nor the name. A list is often called by what it shows. */
function candidates(
  target: FlowTarget,
  rows: readonly ObservedRow[],
  vars: Vars,
  isPicking: boolean,
) {
  const { role, name, origin, selectors } = target;
  const alike = rows.filter(
    (row) => (origin === '' || row.facts.origin === origin) && (role === '' || row.role === role),
  );
  const isUnnamed = name === '' && role === '';
  const isCalled = ({ name: shown, facts }: ObservedRow) =>
    readsAs(name, shown, vars) || (role === '' && readsAs(name, facts.text, vars));
  // A place in the page is not enough for a control that is called something else by now.
  const mayBe = (row: ObservedRow) =>
    `${row.name} ${row.facts.text}`.includes(name) ||
    row.facts.selectors?.some((each) => selectors?.includes(each) && !/[\s>\d]/.test(each));
  const searches = [
    (row: ObservedRow) => !isUnnamed && isCalled(row),
    (row: ObservedRow) => readsLike(name, row.name, vars) && (!target.twin || isPicking),
    (row: ObservedRow) =>
      !isPicking &&
      !!selectors &&
      isSelected(row, target) &&
      (isField(row) || (role === '' && mayBe(row))),
  ];
  return searches.map((search) => alike.filter(search)).find((some) => some.length > 0) ?? [];
}

/** A page often has its Edit link, or its Save button, above and below. */
function doesTheSame(one: ObservedRow, other: ObservedRow): boolean {
  const { href, submits, form, hints } = one.facts;
  const isSameLink = /^https?:[^#]*$/.test(href ?? '') && href === other.facts.href;
  const isSameButton =
    submits && form?.native && inSameForm(one, other) && hints === other.facts.hints;
  return isSameLink || (isSameButton === true && one.context === other.context);
}

/** It had twins, and this one is known by neither the place nor the markup that told it from them. */
function isAnothers(row: ObservedRow, target: FlowTarget, vars: Vars): boolean {
  const { twin, context, group, form } = target;
  const { facts } = row;
  const isThere = (taught?: string, shown = '') =>
    !!taught && (readsAs(taught, shown, vars) || readsLike(taught, shown, vars));
  const isKnown =
    isSelected(row, target) ||
    isThere(context, row.context) ||
    (!row.context && (isThere(group, facts.group) || isThere(form, facts.form?.title)));
  return !!twin && !!context && !isKnown && !facts.href && !isField(row);
}
