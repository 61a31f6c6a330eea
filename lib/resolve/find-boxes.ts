import { isNegative } from '../language/labels';
import { begins, isWord, leading } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import { hasRun, singular, terms } from '../language/terms';
import type { TickStep } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, isTickable } from '../protocol/row-kinds';
import { type Found, findRows } from './find-rows';
import { goesByNeighbour } from './match-row';
import { is, type Phrase, phraseOf } from './phrase';

/** The boxes, and the state that they must get. */
export type Boxes = Found & { on: boolean };

const singulars = (text = '') => terms(text).map(singular);

/**
 * Whether a box that has the phrase's words may mean their opposite, as "I reject the Terms" does.
 * A sentence that begins with a verb which we do not know may.
 */
function mayOppose(row: ObservedRow, phrase: Phrase, byMeaning = false): boolean {
  const said = phrase.flatMap((word) => word.terms.map(singular));
  const isBeside = goesByNeighbour(row);
  // What stands in brackets explains a label, and does not turn it round.
  const label = singulars(row.name.replace(/\(.*?\)/g, ''));
  const around = isBeside ? singulars(row.facts.rowText ?? row.context) : label;
  const start = around.findIndex((term) => said.includes(term) && !isWord(term, 'stopWord'));
  const lead = around.slice(0, Math.max(0, start));
  const others = [
    ...label,
    ...(isBeside ? lead.slice(-3) : []),
    ...(byMeaning ? singulars(row.facts.group) : []),
  ];
  const isUnknownVerb =
    !isBeside &&
    !isWord(lead[0], 'affirms') &&
    lead.slice(1).some((term) => isWord(term, 'stopWord'));
  return isUnknownVerb || isNegative(others.filter((term) => !said.includes(term)));
}

/** "Turn on alerts" unticks "Disable alerts". */
function findOpposite(phrase: Phrase, boxes: ObservedRow[]): Found | undefined {
  const renamed = new Map(
    boxes
      .filter((row) => begins('switchesOff', row.name) && row.role !== 'radio')
      .map((row) => [
        { ...row, name: terms(row.name).slice(leading('switchesOff', row.name)).join(' ') },
        row,
      ]),
  );
  const found = findRows(
    phrase,
    [...renamed.keys()].filter((row) => !mayOppose(row, phrase, true)),
  );
  return found && !found.every
    ? { ...found, rows: found.rows.flatMap((row) => renamed.get(row) ?? []) }
    : undefined;
}

function speaksOf({ name, facts: { rowText, group, form } }: ObservedRow, noun: string): boolean {
  return [name, rowText, group, form?.title, form?.submitName, form?.action].some((text) =>
    hasRun(singulars(text), singulars(noun)),
  );
}

type Wanted = Omit<TickStep, 'kind' | 'by' | 'after' | 'target'>;

export function findBoxes(
  wanted: Wanted,
  phrase: Phrase,
  rows: readonly ObservedRow[],
): Boxes | undefined {
  const { on, byMeaning, except = [], inTheirGroup, impliedBy } = wanted;
  const boxes = rows.filter((row) => isTickable(row) && (!impliedBy || speaksOf(row, impliedBy)));
  const styled = rows.filter(
    (row) =>
      !impliedBy &&
      (hasState(row, 'checked', 'pressed') || /check|toggle|switch/.test(row.facts.hints ?? '')),
  );
  const isAnyBox = !byMeaning && phrase.some((word) => is(word, 'every') || ordinalOf(word.key));
  const among = (pool: ObservedRow[]) =>
    findRows(
      phrase,
      pool.filter((row) => isAnyBox || !mayOppose(row, phrase, byMeaning)),
    );
  const found = among(boxes) ?? among(styled);
  if (!found) {
    const opposite = byMeaning ? findOpposite(phrase, boxes) : undefined;
    return opposite && { ...opposite, on: !on };
  }
  const spared = except.map((target) => findRows(phraseOf(target), boxes)?.rows);
  const left = spared.flatMap((each) => each ?? []);
  const isSibling = ({ facts }: ObservedRow) =>
    left.some((row) => row.facts.group === facts.group && row.facts.form?.id === facts.form?.id);
  // A box that ticks all the others is not one of them.
  const isMeant = (row: ObservedRow) =>
    !left.includes(row) &&
    (!inTheirGroup || isSibling(row)) &&
    !(found.every && begins('tickAll', row.name));
  return spared.includes(undefined)
    ? undefined
    : { ...found, rows: found.rows.filter(isMeant), on };
}
