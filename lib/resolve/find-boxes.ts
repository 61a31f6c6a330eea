import { isOfOtherColumn, selectsRow, switchesRow } from '../language/controls';
import { isNegative, withoutNotes } from '../language/labels';
import { begins, isWord, leading } from '../language/lexicon';
import { wordsMeant } from '../language/likeness';
import { hasUnreadWord } from '../language/near-misses';
import { ordinalOf } from '../language/numbers';
import { hasStems } from '../language/records';
import { hasRun, singulars, terms } from '../language/terms';
import { textOf } from '../language/tokens';
import { isCalled, namesState } from '../language/views';
import type { TickStep } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { inSameGroup, isTickable, isTicked } from '../protocol/row-kinds';
import { type Found, findRows, type Rows } from './find-rows';
import { goesByNeighbour } from './match-row';
import { type Phrase, phraseOf } from './phrase';

type Boxes = Found & { on: boolean };

/** Whether a box that has the phrase's words may mean their opposite, as "I reject the Terms" does. */
export function mayOppose(row: ObservedRow, phrase: Phrase, byMeaning = false): boolean {
  if (byMeaning && (selectsRow(row) || isOfOtherColumn(row, textOf(phrase)))) {
    return true;
  }
  const meant = wordsMeant(textOf(phrase), row.name, row.facts);
  const [said, isBeside] = [[...singulars(textOf(phrase)), ...meant], goesByNeighbour(row)];
  const text = isBeside ? (row.facts.rowText ?? row.context ?? '') : row.name;
  const words = singulars(text);
  const start = words.findIndex((term) => said.includes(term) && !isWord(term, 'stopWord'));
  const lead = words.slice(0, Math.max(0, start)).slice(-3);
  const others = [...singulars(withoutNotes(row.name), byMeaning ? row.facts.group : ''), ...lead];
  const isUnread = (byMeaning || !isBeside) && hasUnreadWord(text, said, byMeaning);
  return isUnread || isNegative(others.filter((term) => !said.includes(term)));
}

/** "Turn on alerts" unticks "Disable alerts". */
function findOpposite(phrase: Phrase, boxes: ObservedRow[]): Found | undefined {
  const subject = (name: string) => terms(name).slice(leading('switchesOff', name)).join(' ');
  const renamed = boxes
    .filter((row) => begins('switchesOff', row.name) && row.role !== 'radio')
    .map((row) => ({ ...row, name: subject(row.name) }))
    .filter((row) => !mayOppose(row, phrase, true));
  const found = findRows(phrase, renamed);
  const rows = boxes.filter((box) => found?.rows.some(({ idx }) => idx === box.idx));
  return found && !found.every ? { ...found, rows } : undefined;
}

function speaksOf({ name, facts: { rowText, group, form } }: ObservedRow, noun: string): boolean {
  const texts = [name, rowText, group, form?.title, form?.submitName, form?.action];
  return hasRun(singulars(...texts), singulars(noun));
}

function rowSwitches({ record = [], on = true }: Partial<TickStep>, all: Rows): Boxes | undefined {
  const isOwn = ({ facts: { rowText = '' } }: ObservedRow) =>
    record.some(({ words = '' }) => hasStems(rowText, textOf(words)));
  const rows = all.filter((row) => switchesRow(row) && isOwn(row));
  return rows[0] && { rows, score: 1, on };
}

/** The boxes, and the state that they must get. */
export function findBoxes(wanted: Partial<TickStep>, phrase: Phrase, all: Rows): Boxes | undefined {
  if (wanted.isUnnamed) {
    return rowSwitches(wanted, all);
  }
  const { words = '', within } = wanted.target ?? {};
  // Under "Send notices to" or "Can manage groups", a box is no state or group of the record.
  const isWhole = ({ name, facts: { group = '' } }: ObservedRow) =>
    namesState(name, textOf(words), wanted.record) &&
    (within
      ? isCalled(group, terms(within).at(-1) ?? '')
      : !isWord(terms(group).at(-1), 'relation'));
  const isOfRecord = ({ context, facts }: ObservedRow) => facts.column || (facts.listed && context);
  const rows = all.filter(
    (row) => (!wanted.isWhole || isWhole(row)) && !(wanted.isConsent && isOfRecord(row)),
  );
  const { on = true, byMeaning, except = [], inTheirGroup, impliedBy } = wanted;
  const boxes = rows.filter((row) => isTickable(row) && (!impliedBy || speaksOf(row, impliedBy)));
  const isStyled = (row: ObservedRow) =>
    isTicked(row) || (!row.facts.popup && /check|toggle|switch/.test(row.facts.hints ?? ''));
  const isAnyBox =
    !byMeaning && phrase.some((word) => isWord(word, 'every') || ordinalOf(word.key));
  const agrees = (row: ObservedRow) => isAnyBox || !mayOppose(row, phrase, byMeaning);
  const styled = impliedBy ? [] : rows.filter(isStyled);
  const found = findRows(phrase, boxes.filter(agrees)) ?? findRows(phrase, styled.filter(agrees));
  if (!found) {
    const opposite = byMeaning ? findOpposite(phrase, boxes) : undefined;
    return opposite && { ...opposite, on: !on };
  }
  const spared = except.flatMap((target) => findRows(phraseOf(target), boxes)?.rows);
  // A box that ticks all the others is not one of them.
  const isMeant = (row: ObservedRow) =>
    !spared.includes(row) &&
    (!inTheirGroup || spared.some((other) => inSameGroup(row, other))) &&
    !(found.every && begins('tickAll', row.name));
  const rest = { ...found, rows: found.rows.filter(isMeant), on };
  return spared.includes(undefined) ? undefined : rest;
}
