import { wordsMeant } from '../language/likeness';
import { hasWords, keyOf, singulars } from '../language/terms';
import { textOf } from '../language/tokens';
import { optionFor, theOnly } from '../language/values';
import { allowsOp, type PageOp } from '../protocol/ops';
import type { FieldStep, Plan, Step } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import {
  hasState,
  isField,
  isList,
  isTextField,
  isTickable,
  isTicked,
} from '../protocol/row-kinds';
import { isForbidden } from './find-control';
import { findRows, type Rows } from './find-rows';
import { phraseOf } from './phrase';

/** An act that would make a step, if `text` meant the goal's `words`. */
export interface Candidate {
  words: string;
  text: string;
  op: PageOp;
  row: ObservedRow;
  value?: string;
}

const LONGEST_LABEL = 80;

/** A label that the goal has named, and that did not fit, is in the wrong place: "Archive" for another invoice. */
function isNamedAlready(words: string, { name, facts }: ObservedRow): boolean {
  const said = [...singulars(words), ...wordsMeant(words, name, facts)];
  return singulars(name).every((term) => said.includes(term));
}

/** Of twins, only one whose own text the goal gives is offered. */
function withoutTwins(words: string, rows: Rows): ObservedRow[] {
  const said = singulars(words);
  const shared = ({ context }: ObservedRow) =>
    singulars(context).filter((term) => said.includes(term)).length;
  const byName = new Map<string, ObservedRow[]>();
  for (const row of rows) {
    const twins = byName.get(keyOf(row.name)) ?? [];
    twins.push(row);
    byName.set(keyOf(row.name), twins);
  }
  return [...byName.values()].flatMap((twins) => {
    const most = Math.max(...twins.map(shared));
    return theOnly(twins.filter((row) => shared(row) === most)) ?? [];
  });
}

function byLabel(said: string, op: PageOp, rows: Rows, within = ''): Candidate[] {
  const words = textOf(said);
  const isLabel = ({ name }: ObservedRow) => hasWords(name) && name.length <= LONGEST_LABEL;
  return withoutTwins(`${words} ${within}`, rows.filter(isLabel))
    .filter((row) => allowsOp(row, op) && !isNamedAlready(words, row))
    .map((row) => ({ words, text: row.name, op, row }));
}

/** Either the field is there and has no such option, or the value is plain and its field is missing. */
function forSetting({ pairs: [pair], by }: FieldStep, rows: Rows): Candidate[] {
  if (!pair || pair.value.described || pair.value.shape || by === 'searching') {
    return [];
  }
  const { field } = pair;
  const value = textOf(pair.value.shorter ?? pair.value.words);
  const fields = rows.filter(isField);
  const named = field && findRows(phraseOf(field), fields)?.rows;
  const lists = by === 'typing' ? [] : (named ?? (field ? [] : fields));
  const options = lists.flatMap((row) =>
    (row.options ?? []).map(
      (text): Candidate => ({ words: value, text, op: 'SELECT', row, value: text }),
    ),
  );
  if (named) {
    return options;
  }
  const isChoice = (row: ObservedRow) => /radio$|^option$/.test(row.role) && !isTicked(row);
  const choices = by === 'typing' ? [] : byLabel(value, 'CLICK', rows.filter(isChoice));
  const takers = (op: PageOp, takes: (row: ObservedRow) => unknown) =>
    (field ? byLabel(field.words, op, fields.filter(takes), field.within) : []).map((each) => ({
      ...each,
      value: optionFor(value, each.row.options) ?? value,
    }));
  const isPlainText = (row: ObservedRow) => isTextField(row) && !hasState(row, 'readonly');
  return [
    ...options,
    ...choices,
    ...takers('SELECT', (row) => isList(row) && optionFor(value, row.options)),
    ...takers('TYPE_TEXT', (row) => isPlainText(row) && by !== 'choosing'),
  ];
}

/** The acts from which a person may choose, for a step that nothing fits. */
export function candidatesFor(step: Step, all: Rows): Candidate[] {
  const rows = all.filter((row) => !hasState(row, 'disabled'));
  const { words = '', within } = step.target ?? {};
  if ('pairs' in step) {
    return forSetting(step, rows);
  }
  if ('on' in step) {
    const boxes = rows.filter((row) => isTickable(row) && isTicked(row) !== step.on);
    return byLabel(words, 'CLICK', boxes, within);
  }
  const op = step.kind === 'press' ? step.op : 'CLICK';
  const isClick = /^(?:press|open|do)$/.test(step.kind) && /CLICK$|^HOVER$/.test(op);
  const controls = rows.filter((row) => !isField(row) && row.role !== 'scroller');
  return isClick && words ? byLabel(words, op, controls, within) : [];
}

/** Below this score, two texts have next to nothing in common. */
export const LEAST_NEARNESS = 0.25;
export const MOST_OFFERED = 3;

/** The few that a model puts first, apart from any that the goal forbids. */
export function nearestOf(candidates: Candidate[], scores: number[], plan: Plan, rows: Rows) {
  return candidates
    .map((each, at) => ({ ...each, score: scores[at] ?? 0 }))
    .filter(({ score, row }) => score >= LEAST_NEARNESS && !isForbidden(plan, row, rows))
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_OFFERED);
}
