import { isOneOf } from '../is-one-of';
import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import { withOpenedFieldsNamed } from './opened-fields';
import { mentions, squeeze } from './terms';
import { verbOf } from './verbs';

const SHORTEST_GOAL = 12;
const SHORTEST_ECHO = 24;
/** A text is the goal, cut short, when it has more than this share of it. */
const MOST_OF_A_GOAL = 0.7;

const uncut = (text: string) => text.replace(/…$/, '');

/** The very same row when it has no echo, so that what is known of it is kept. */
function rowWithout(goal: string, row: ObservedRow): ObservedRow {
  const isLong = (text = '') =>
    goal.length >= SHORTEST_GOAL && text.length > goal.length * MOST_OF_A_GOAL;
  const isEcho = (text: string) => text.length >= SHORTEST_ECHO && goal.includes(uncut(text));
  const texts = [row.name, row.context, row.facts.rowText, row.facts.group];
  const rest = texts.map((text) =>
    text && isLong(text) ? (isEcho(text) ? undefined : text.replace(goal, '').trim()) : text,
  );
  if (rest.every((text, at) => text === texts[at])) {
    return row;
  }
  const [name = '', context, rowText, group] = rest;
  // A box's own label may be most of a goal, but does not begin with the goal's "tick".
  const isCommand = isOneOf(verbOf(goal)?.verb, 'tick', 'untick', 'choose', 'click', 'set');
  const repeatsCommand = isTickable(row) && isCommand && goal.startsWith(uncut(row.name));
  const facts = { ...row.facts, rowText, group };
  return { ...row, name: isField(row) || repeatsCommand ? name : row.name, context, facts };
}

/** A run's earlier steps keep their rows, so those are cleaned once. */
const cleanerFor = onceFor((_: Task, goal: string) =>
  onceFor((row: ObservedRow) => rowWithout(goal, row)),
);

/** A page that prints the goal beside its controls would make every one of them fit it. */
export function withoutPrintedGoal(task: Task, page: Observation, steps: readonly StepRecord[]) {
  const clean = cleanerFor(task, squeeze(task.goal));
  const cleanStep = ({ row, before, ...step }: StepRecord): StepRecord => ({
    ...step,
    row: row && clean(row),
    before: { ...before, fields: before.fields?.map((field) => clean(field)) },
  });
  const observation = { ...page, rows: page.rows.map((row) => clean(row)) };
  return withOpenedFieldsNamed(observation, steps.map(cleanStep));
}

/** Whether a page shows these words, other than by printing the goal. */
export function showsWords({ text, rows }: Observation, words: string, goal: string): boolean {
  const texts = [squeeze(text).replaceAll(squeeze(goal), ''), ...rows.map(({ name }) => name)];
  return texts.some((each) => mentions(each, words));
}
