import { isPager } from '../language/controls';
import { begins, contains, isWord, says, wordFor } from '../language/lexicon';
import { synonymsOf } from '../language/synonyms';
import { keyOf, singular, terms } from '../language/terms';
import { tokenise } from '../language/tokens';
import type { DoStep, Permit, Step } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, isField, isTickable } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { type Found, findRows } from './find-rows';
import { matchRow } from './match-row';
import { is, type Phrase, phraseOf, withoutPosition } from './phrase';
import { profileOf } from './profile';

/** The control that a `press`, `open` or `do` step names. */
export function findControl(
  step: Step,
  phrase: Phrase,
  rows: readonly ObservedRow[],
): Found | undefined {
  const mayBe = (row: ObservedRow) =>
    row.role !== 'scroller' && (step.kind === 'press' || !isField(row) || row.facts.popup);
  return findRows(phrase, rows.filter(mayBe), step.kind === 'do');
}

/** The item that a phrase places its control by: "Spring rota" in "Rename under Spring rota". */
export function findPlace(phrase: Phrase, rows: readonly ObservedRow[]): Found | undefined {
  const start = phrase.findIndex(
    (word, at) => at > 0 && is(word, 'relation') && !is(phrase[at + 1], 'relation'),
  );
  return start < 0
    ? undefined
    : findRows(
        phrase.slice(start + 1),
        rows.filter((row) => !isField(row)),
      );
}

export function isForbidden(
  forbidden: Permit[],
  row: ObservedRow,
  rows: readonly ObservedRow[],
): boolean {
  return forbidden.some(({ control = '' }) => {
    const phrase = phraseOf({ words: control });
    const match = matchRow(phrase, row) ?? matchRow(phrase, row, true);
    const isVerb =
      is(phrase[1], 'pronoun', 'anything') && terms(row.name)[0] === phrase[0]?.terms[0];
    const meant = findRows(phrase, [row, ...rows.filter(({ idx }) => idx !== row.idx)])?.rows;
    return isVerb || (match !== undefined && (meant?.includes(row) ?? match.ordinal === undefined));
  });
}

/** The buttons that accept, or else dismiss, the page's own dialog. */
export function modalAnswers(
  accept: boolean,
  { rows, modal }: Pick<Observation, 'rows' | 'modal'>,
): ObservedRow[] {
  const buttons = rows.filter(
    (row) => row.role === 'button' && (modal !== undefined || row.facts.region === 'dialog'),
  );
  if (buttons.length === 0 && !accept) {
    // A home-made popup has no role, only its cross.
    return rows.filter((row) => says('closes', row.name) && !row.context);
  }
  const declining = buttons.filter(
    (row) => begins('refuses', row.name) || begins('closes', row.name),
  );
  return accept ? buttons.filter((row) => !declining.includes(row)) : declining.slice(0, 1);
}

/** The control that leads on from a list's page, after `turned` pages. */
export function nextPage(rows: readonly ObservedRow[], turned: number): ObservedRow | undefined {
  const pagers = rows.filter((row) => isPager(row) && !hasState(row, 'disabled'));
  const numbered = pagers.filter((row) => row.name === String(turned + 2));
  return numbered.length === 1 ? numbered[0] : pagers.find((row) => says('nextPage', row.name));
}

/** For "the 7th result": its row, if on this page. Each of the pages turned held as many. */
export function pagedResult(phrase: Phrase, rows: readonly ObservedRow[], turned: number) {
  const ordinal = contains('result', phrase)
    ? rows.map((row) => matchRow(phrase, row)?.ordinal).find(Boolean)
    : undefined;
  const results =
    findRows([...tokenise(wordFor('every')), ...withoutPosition(phrase)], rows)?.rows ?? [];
  return ordinal && ordinal > 0 ? results[ordinal - 1 - turned * results.length] : undefined;
}

function firstScore(...ranks: [holds: boolean | undefined, score: number][]): number {
  return ranks.find(([holds]) => holds)?.[1] ?? 0;
}

/** How surely this row is the button that sends what was put into `field`. 0 is not at all. */
export function submitScore({ verb, noun }: DoStep, row: ObservedRow, field?: ObservedRow): number {
  const { nearby, hints } = profileOf(row);
  const about = terms(noun ?? '').map(singular);
  const isElsewhere =
    about.length > 1 && !about.every((term) => nearby.some((text) => text.includes(term)));
  if (isField(row) || isTickable(row) || contains('turnsAway', row.name) || isElsewhere) {
    return 0;
  }
  const verbs = [keyOf(verb), ...synonymsOf(keyOf(verb))];
  const name = terms(row.name).filter((term) => !isWord(term, 'button', 'icon'));
  const isExact = verbs.includes(name.join(''));
  const starts =
    verbs.includes(name[0] ?? '') ||
    (says('search', verb) && hints.terms.includes(verb) && row.role === 'button');
  const fitsNoun =
    starts &&
    name
      .slice(1)
      .every((term) => about.includes(singular(term)) || isWord(term, 'padding', 'sentThing'));
  const isDefault = row.role === 'button' && begins('sendsForm', row.name);
  const { form, submits } = row.facts;
  if (form && form.id === field?.facts.form?.id) {
    // An editor's toolbar is in the form too, with its "Add heading".
    const named = firstScore(
      [isExact, 4],
      [fitsNoun, 3],
      [submits, 2],
      [starts, 1.8],
      [isDefault, 1.6],
    );
    const tieBreak = submits && row.name === form.submitName ? 0.1 : 0;
    const isOnTopic = named > 0 && about.some((term) => name.includes(term));
    return row.role === 'link' ? Number(isExact) : named + tieBreak + (isOnTopic ? 0.5 : 0);
  }
  if (field?.facts.form?.native && (form?.native || row.role === 'link')) {
    return 0;
  }
  const isPlain =
    (begins('submitVerb', verb) || noun !== undefined) &&
    (submits || (isDefault && name.length <= 2)) &&
    !form?.search;
  return (
    firstScore([isExact, 1.5], [fitsNoun, 1.2], [isPlain, 0.5]) * (row.role === 'link' ? 0.9 : 1)
  );
}
