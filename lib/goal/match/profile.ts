import { onceFor } from '../../once-for';
import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../step/step-record';
import { singular, squeeze, terms } from '../words';
import { isField, isTickable } from './kinds';

export interface Label {
  text: string;
  terms: string[];
  /** How surely a person would call the row by it. */
  weight: number;
}

/** A row's words, cut up once. */
export interface Profile {
  labels: Label[];
  hints: string[];
  /** The texts around it, the nearest first. */
  nearby: string[][];
  /** The words of its form's title and its heading. */
  topic: string[];
}

function build(row: ObservedRow): Profile {
  const { text, placeholder, column, rowText, group, form, hints } = row.facts;
  const holdsValue = isField(row) || isTickable(row);
  const named: [string | undefined, number][] = [
    [row.name, 1],
    [text, 0.98],
    [placeholder, 0.94],
    [holdsValue ? column : undefined, 0.88],
    [isField(row) && row.facts.tag !== 'select' ? rowText : undefined, 0.8],
  ];
  const cut = (texts: (string | undefined)[]) =>
    texts.map((each) => terms(each ?? '').map(singular));
  return {
    labels: named.flatMap(([label, weight]) =>
      label
        ? [{ text: squeeze(label).replace(/\s*[:：*]+$/, ''), terms: terms(label), weight }]
        : [],
    ),
    hints: terms(hints ?? ''),
    nearby: cut([
      row.name,
      ...(row.context?.split(' · ') ?? []),
      rowText,
      column,
      group,
      form?.title,
    ]),
    topic: cut([group, form?.title]).flat(),
  };
}

export const profileOf = onceFor(build);

const SHORTEST_ECHO = 24;

/** A page that prints the goal beside its controls would make every one of them fit it. */
function withoutEcho(row: ObservedRow, goal: string): ObservedRow {
  const said = squeeze(goal);
  const clean = (text: string | undefined) => {
    const isEcho =
      text &&
      text.length >= SHORTEST_ECHO &&
      said.includes(text.replace(/…$/, '')) &&
      text.length > said.length * 0.7;
    return isEcho ? undefined : said.length < 12 ? text : text?.replace(said, '').trim();
  };
  // A box's own label may be most of a goal, but does not begin with the goal's "tick".
  const printsGoal =
    /^(?:(?:un)?(?:tick|check)|select|choose|pick|click|set)\b/i.test(said) &&
    said.startsWith(row.name.replace(/…$/, ''));
  const { rowText, group } = row.facts;
  return {
    ...row,
    name: isField(row) || (isTickable(row) && printsGoal) ? (clean(row.name) ?? '') : row.name,
    context: clean(row.context),
    facts: { ...row.facts, rowText: clean(rowText), group: clean(group) },
  };
}

/** The page and the steps as they are matched with the goal. */
export function withoutEchoes(goal: string, page: Observation, steps: readonly StepRecord[]) {
  const clean = (row: ObservedRow) => withoutEcho(row, goal);
  return {
    observation: { ...page, rows: page.rows.map(clean) },
    steps: steps.map(
      (step): StepRecord => ({
        ...step,
        row: step.row && clean(step.row),
        before: { ...step.before, fields: step.before.fields?.map(clean) },
      }),
    ),
  };
}
