import { hasState, isTickable, isTicked } from '../goal/match/kinds';
import { fillVariables } from '../goal/variables';
import { squeeze } from '../goal/words';
import type { FlowTarget } from '../protocol/flow';
import type { ObservedRow } from '../protocol/row';
import { holdsWords, toTemplate } from './template';

type Vars = Record<string, string>;

function surroundings({ context, facts }: ObservedRow): string {
  return [context, facts.rowText].join('\n');
}

export function describeTarget(row: ObservedRow, vars: Vars, goal: string): FlowTarget {
  const { facts } = row;
  const template = (text?: string) => (text ? toTemplate(text, vars) : undefined);
  const around = surroundings(row);
  const named = Object.keys(vars).filter((name) => holdsWords(around, vars[name] ?? ''));
  const goalWords = goal.replace(/\{[^{}]+\}/g, ' ').match(/[\p{L}\p{N}]+/gu) ?? [];
  const near = [
    ...named.map((name) => `{${name}}`),
    ...goalWords.filter((word) => holdsWords(around, word)),
  ];
  const name = toTemplate(row.name, vars);
  const byText = {
    context: template(row.context),
    item: facts.rowText === row.name ? undefined : template(facts.rowText),
  };
  return {
    role: row.role,
    name,
    origin: facts.origin,
    group: template(facts.group),
    form: template(facts.form?.title),
    region: facts.region,
    href: facts.href,
    ...(named.length > 0 ? { near } : byText),
  };
}

/** The one row that fits. Its number and its position on the page play no part. */
export function findTarget(
  target: FlowTarget,
  rows: readonly ObservedRow[],
  vars: Vars,
): ObservedRow | undefined {
  const plain = (text = '') => squeeze(text).toLowerCase();
  const is = (wanted?: string, found?: string) =>
    plain(fillVariables(wanted ?? '', vars)) === plain(found);
  const agrees = (wanted?: string, found?: string) => !wanted || !found || is(wanted, found);
  const uncounted = (name: string) => plain(name.replace(/\d+/g, ''));
  // A link such as "Issues 3" is the same link when its count has changed.
  const isRecounted = ({ name, facts }: ObservedRow) =>
    /^(?:\w+:\/)?\/[^#]*$/.test(target.href ?? '') &&
    target.href === facts.href &&
    uncounted(name) === uncounted(target.name);
  const hasContext = (row: ObservedRow) =>
    !target.context ||
    (row.context
      ? is(target.context, row.context)
      : holdsWords(
          `${row.facts.rowText}\n${row.facts.group}`,
          fillVariables(target.context, vars),
        ));
  // Under a heading of its own, the text around a control is a section, whose parts may move.
  const isRearranged = ({ name, facts: { group, rowText = '' } }: ObservedRow) => {
    const words = (text: string) => plain(text.replaceAll(name, ' ')).split(' ').sort().join(' ');
    const taught = fillVariables(target.item ?? '', vars);
    return group !== undefined && rowText.startsWith(group) && words(taught) === words(rowText);
  };
  const fitting = rows.filter(
    (row) =>
      row.role === target.role &&
      row.facts.origin === target.origin &&
      (is(target.name, row.name) || isRecounted(row)) &&
      hasContext(row) &&
      (!target.item || is(target.item, row.facts.rowText) || isRearranged(row)) &&
      (target.near ?? []).every((words) =>
        holdsWords(surroundings(row), fillVariables(words, vars)),
      ) &&
      agrees(target.group, row.facts.group) &&
      agrees(target.form, row.facts.form?.title),
  );
  const inPlace = fitting.filter(
    ({ facts }) =>
      is(target.group, facts.group) &&
      is(target.form, facts.form?.title) &&
      facts.region === target.region,
  );
  const [row, twin] = fitting.length > 1 ? inPlace : fitting;
  return twin ? undefined : row;
}

/** Undefined for a control that shows no state. */
export function isOn(row: ObservedRow): boolean | undefined {
  if (isTickable(row) || isTicked(row)) {
    return isTicked(row);
  }
  // A list that is open may still need its click, so only a button's state is kept.
  const isDisclosure = row.role === 'button' && hasState(row, 'expanded', 'collapsed');
  return isDisclosure ? hasState(row, 'expanded') : undefined;
}

export function settingOf(row: ObservedRow): string {
  return isTickable(row) ? String(isTicked(row)) : row.value;
}
