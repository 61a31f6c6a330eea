import { onceFor } from '../once-for';
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import type { StepRecord } from '../protocol/step-record';
import type { Task } from '../protocol/task';
import { mentions, squeeze } from './terms';
import { verbOf } from './verbs';

const SHORTEST_GOAL = 12;
const SHORTEST_ECHO = 24;
/** A text is the goal, cut short, when it has more than this share of it. */
const MOST_OF_A_GOAL = 0.7;

const uncut = (text: string) => text.replace(/…$/, '');

function textWithout(goal: string, text: string | undefined): string | undefined {
  if (!text || goal.length < SHORTEST_GOAL || text.length <= goal.length * MOST_OF_A_GOAL) {
    return text;
  }
  const isEcho = text.length >= SHORTEST_ECHO && goal.includes(uncut(text));
  return isEcho ? undefined : text.replace(goal, '').trim();
}

function nameWithout(goal: string, row: ObservedRow): string {
  const rest = textWithout(goal, row.name) ?? '';
  if (rest === row.name || isField(row)) {
    return rest;
  }
  // A box's own label may be most of a goal, but does not begin with the goal's "tick".
  const printsGoal =
    /^(?:tick|untick|choose|click|set)$/.test(verbOf(goal)?.verb ?? '') &&
    goal.startsWith(uncut(row.name));
  return isTickable(row) && printsGoal ? rest : row.name;
}

/** The very same row when it has no echo, so that what is known of it is kept. */
function rowWithout(goal: string, row: ObservedRow): ObservedRow {
  const { facts } = row;
  const name = nameWithout(goal, row);
  const context = textWithout(goal, row.context);
  const rowText = textWithout(goal, facts.rowText);
  const group = textWithout(goal, facts.group);
  const isSame =
    name === row.name &&
    context === row.context &&
    rowText === facts.rowText &&
    group === facts.group;
  return isSame ? row : { ...row, name, context, facts: { ...facts, rowText, group } };
}

/** A run's earlier steps keep their rows, so those are cleaned once. */
const cleanerFor = onceFor(({ goal }: Task) => {
  const said = squeeze(goal);
  const cleanRow = (row: ObservedRow) => rowWithout(said, row);
  return { cleanRow, cleanRows: onceFor((rows: ObservedRow[]) => rows.map(cleanRow)) };
});

/** A page that prints the goal beside its controls would make every one of them fit it. */
export function withoutPrintedGoal(task: Task, page: Observation, steps: readonly StepRecord[]) {
  const { cleanRow, cleanRows } = cleanerFor(task);
  return {
    observation: { ...page, rows: page.rows.map(cleanRow) },
    steps: steps.map(
      (step): StepRecord => ({
        ...step,
        row: step.row && cleanRow(step.row),
        before: { ...step.before, fields: step.before.fields && cleanRows(step.before.fields) },
      }),
    ),
  };
}

/** Whether a page shows these words, other than by printing the goal. */
export function showsWords(
  page: Pick<Observation, 'text' | 'rows'>,
  words: string,
  goal: string,
): boolean {
  const texts = [
    squeeze(page.text).replaceAll(squeeze(goal), ''),
    ...page.rows.map(({ name }) => name),
  ];
  return texts.some((text) => mentions(text, words));
}
