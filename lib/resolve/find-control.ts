import { isPager } from '../language/controls';
import { iconsAsCommands } from '../language/icon-names';
import { begins, contains, isWord, leading, says, wordFor } from '../language/lexicon';
import { isUserMenuMeant } from '../language/site-menus';
import { isPossessive, terms } from '../language/terms';
import { textOf, tokenise } from '../language/tokens';
import type { Plan, Step } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, inModal, isBareIcon, isField, isTickable } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { mayOppose } from './find-boxes';
import { type Found, findRows, type Rows } from './find-rows';
import { SCORES } from './label-score';
import { matchRow } from './match-row';
import { type Phrase, phraseOf, withoutPosition } from './phrase';

/** The control that a `press`, `open` or `do` step names. */
export function findControl({ kind, target, permits }: Step, all: Rows): Found | undefined {
  // To open the snapshot is not to make one.
  const isNoun = kind === 'open' && permits?.some((each) => each.isNoun);
  const rows = all.filter(
    ({ facts }) => !(isNoun && facts.submits && facts.form?.method === 'post'),
  );
  const phrase = target ? phraseOf(target) : [];
  const mayBe = (row: ObservedRow) =>
    isTickable(row) && kind !== 'press'
      ? !mayOppose(row, phrase)
      : row.role !== 'scroller' && (kind === 'press' || !isField(row) || row.facts.popup);
  // To approve a request is not to accept a site's cookies.
  const isAside = ({ name, facts }: ObservedRow) =>
    begins('consents', name) &&
    contains('cookies', facts.rowText ?? '') &&
    kind === 'do' &&
    !contains('cookies', phrase) &&
    !contains('consents', phrase);
  const [controls, isVerb] = [rows.filter((row) => mayBe(row) && !isAside(row)), kind === 'do'];
  const found = target && findRows(phrase, controls, isVerb);
  // A field that only its markup names is not what "the pencil" means.
  const isWeak = !found || (found.score < SCORES.part && found.rows.every(isField));
  const commands = target && isWeak ? iconsAsCommands(target.words) : [];
  const pressed = controls.filter((row) => !isField(row));
  const byIcon = commands.map((words) => findRows(phraseOf({ ...target, words }), pressed, true));
  const inputs = says('fileButton', phrase)
    ? rows.filter(({ facts }) => facts.type === 'file')
    : [];
  const menus = says('menuButton', phrase)
    ? pressed.filter(({ name }) => says('moreMenu', name))
    : [];
  const described = [...inputs, ...menus, ...pressed.filter((row) => isUserMenuMeant(phrase, row))];
  const own = !found || found.score < SCORES.part ? findRecordsMenu(phrase, pressed) : undefined;
  return (
    own ??
    byIcon.find(Boolean) ??
    found ??
    (described[0] && { rows: described, score: SCORES.hint })
  );
}

/** "The menu in Ann's row" is that row's menu button, whatever its label. */
function findRecordsMenu(phrase: Phrase, rows: Rows): Found | undefined {
  const place = phrase.slice(leading('recordsMenu', phrase));
  const isPlaced = place.length < phrase.length && isWord(place[0], 'relation');
  const isMenu = (row: ObservedRow) =>
    says('moreMenu', row.name) || (isBareIcon(row) && row.facts.popup);
  const name = wordFor('moreMenu');
  const menus = isPlaced ? rows.filter(isMenu).map((row) => ({ ...row, name })) : [];
  const found = findRows([...tokenise(name), ...place], menus);
  const isFound = (row: ObservedRow) => found?.rows.some(({ idx }) => idx === row.idx);
  return found && { ...found, rows: rows.filter(isFound), phrase: undefined };
}

/** The item that a phrase places its control by: "Spring rota" in "Rename under Spring rota". */
export function findPlace(phrase: Phrase, rows: Rows) {
  const isLink = (at: number) => isWord(phrase[at], 'relation');
  const start = phrase.findIndex((_, at) => at > 1 && isLink(at - 1) && !isLink(at));
  const items = rows.filter((row) => !isField(row));
  const place = phrase.slice(start);
  // "Bob's row".
  const owner =
    isWord(place.at(-1), 'row') &&
    isPossessive(place.at(-2)?.text ?? '') &&
    tokenise(textOf(place.slice(0, -1)).slice(0, -2));
  return start < 0 ? undefined : findRows(owner || place, items);
}

export function isForbidden({ forbidden }: Plan, row: ObservedRow, rows: Rows): boolean {
  return forbidden.some(({ control = '' }) => {
    const phrase = phraseOf({ words: control });
    const match = matchRow(phrase, row) ?? matchRow(phrase, row, true);
    const [verb, object] = phrase;
    const isVerb = isWord(object, 'pronoun', 'anything') && terms(row.name)[0] === verb?.terms[0];
    const isMeant = match && (findRows(phrase, rows)?.rows.includes(row) ?? !match.ordinal);
    return isVerb || isMeant;
  });
}

/** The buttons that accept, or else dismiss, the page's own dialog. */
export function modalAnswers(accept: boolean, page: Observation): ObservedRow[] {
  const answers = ({ role, name }: ObservedRow) =>
    role === 'button' ||
    (role === 'link' &&
      !says('carriesOn', name) &&
      (says('agrees', name) || says('dismisses', name)));
  const buttons = page.rows.filter((row) => answers(row) && inModal(row, page));
  const declines = ({ name }: ObservedRow) => begins('dismisses', name);
  // A home-made popup has no role, only its cross.
  const crosses = () => page.rows.filter((row) => says('closes', row.name) && !row.context);
  const refusals = buttons.length > 0 ? buttons.filter(declines).slice(0, 1) : crosses();
  return accept ? buttons.filter((row) => !declines(row)) : refusals;
}

/** The control that leads on from a list's page, after `turned` pages. */
export function nextPage(rows: Rows, turned: number): ObservedRow | undefined {
  const pagers = rows.filter((row) => isPager(row) && !hasState(row, 'disabled'));
  const numbered = pagers.filter((row) => row.name === String(turned + 2));
  return numbered.length === 1 ? numbered[0] : pagers.find((row) => says('nextPage', row.name));
}

/** For "the 7th result": its row, if on this page. Each of the pages turned held as many. */
export function pagedResult(phrase: Phrase, rows: Rows, turned: number): ObservedRow[] {
  const listed = contains('result', phrase) ? rows : [];
  const ordinal = listed.map((row) => matchRow(phrase, row)?.ordinal).find(Boolean) ?? 0;
  const results =
    findRows([...tokenise(wordFor('every')), ...withoutPosition(phrase)], listed)?.rows ?? [];
  return results.filter((_, at) => at === ordinal - 1 - turned * results.length);
}
