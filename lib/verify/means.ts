/**
 * Whether a control means what a step asked for. This is not the matcher, and must not become it: it
 * tries no spans and picks no winner. It asks whether each word is borne out, and what else the label says.
 */
import { isOneOf } from '../is-one-of';
import { hasColour, isColour } from '../language/colours';
import { isTextArea, kindFit, kindNamed } from '../language/controls';
import { iconsAsCommands } from '../language/icon-names';
import { isNegative, meaningOfLabel, withoutNotes } from '../language/labels';
import { contains, isWord, says } from '../language/lexicon';
import { cannotMean } from '../language/near-misses';
import { ordinalOf } from '../language/numbers';
import { endsNamed } from '../language/screen';
import { isUserMenuMeant } from '../language/site-menus';
import { mended } from '../language/slips';
import { namesakesOf } from '../language/synonyms';
import { hasWords, keyOf, singular, singulars } from '../language/terms';
import { isCapitalised, type Token } from '../language/tokens';
import { onceFor } from '../once-for';
import type { Target } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { inReadingOrder, isInput } from '../protocol/row-kinds';
import { inOtherWords } from './in-other-words';
import { readTarget } from './read-target';

export { readTarget };

/**
 * `placed`: only its kind, its position or the text around it has the words. `named`: its label has
 * some. `exact`: and no others. `whole`: and all of them.
 */
export const FIT = { none: 0, placed: 1, named: 2, exact: 3, whole: 4 };
/** A form's title is said of all its rows, so a row that fits without it fits a little better. */
const WITHOUT_TITLE = 0.25;

/** The position that the words give, unless it is part of this row's own label, as in "First name". */
export function positionAsked(target: Target, row: ObservedRow): number | undefined {
  const { ordinal, all } = readTarget(target);
  const label = singulars(row.name, row.facts.placeholder, row.facts.group);
  // Only a row with twins has a context, and only they need "at the top" to tell them apart.
  const end = row.context && !contains('edge', label) ? endsNamed(all).down : 0;
  return label.some((term) => ordinalOf(term) === ordinal && ordinal)
    ? undefined
    : (ordinal ?? (end || undefined));
}

/** The words ask for all of a kind, or for one by its position. */
export function isSeries(target: Target, row: ObservedRow): boolean {
  return readTarget(target).every || positionAsked(target, row) !== undefined;
}

/** The words that a label adds to what was asked for. */
export function addedWords(target: Target, label: string): string[] {
  const { said } = readTarget(target);
  return singulars(withoutNotes(label)).filter((term) => !said.includes(term));
}

/** How well the row is of each kind of control that the words name. */
function kindFits(target: Target, row: ObservedRow): number[] {
  const { head } = readTarget(target);
  const nouns = head.map(({ key }, at) => [key + head[at + 1]?.key, key].find(kindNamed) ?? '');
  return nouns.flatMap((noun) => kindFit(noun, row) ?? []);
}

/** Whether what a label adds makes it another command: the opposite, another verb, or one that goes further. */
function meansAnother(target: Target, { name, role }: ObservedRow): boolean {
  const added = addedWords(target, name);
  const hasOtherVerb = added[0] === singulars(name)[0] && !isWord(added[0], 'padding', 'article');
  const asked = meaningOfLabel(readTarget(target).said.join(' '));
  const goesFurther = meaningOfLabel(name).irreversible && !asked.irreversible;
  const isVariant = added.some((term) => isWord(term, 'variant') && !isWord(term, 'relation'));
  const isCommand = isOneOf(role, 'button', 'menuitem') && hasWords(name) && added.length > 0;
  const isOpposite = isNegative(added) && role !== 'generic';
  return isOpposite || (isCommand && (hasOtherVerb || goesFurther || isVariant));
}

function fitAsSpelt(target: Target, row: ObservedRow): number {
  const { all, head, needed } = readTarget(target);
  const { text, placeholder, hints, column, rowText, group, form, tooltip } = row.facts;
  const labels = [row.name, text, placeholder, isInput(row) ? column : undefined];
  const [label, marks] = [singulars(...labels), singulars(hints)];
  const near = [...label, ...marks, ...singulars(row.context, rowText, column, group, tooltip)];
  // "Log in" and "login" are the same words, so neighbours are tried together as well.
  const spellings = (word: Token) => {
    const keyAt = (by: number) => keyOf(all[all.indexOf(word) + by]?.text ?? '');
    const runs = [keyAt(0), keyAt(0) + keyAt(1), keyAt(-1) + keyAt(0)];
    return runs.flatMap((key) => [key, singular(key), ...namesakesOf(key)]).filter(Boolean);
  };
  const isIn = (words: string[], word: Token) => {
    const pairs = words.map((each, at) => each + words[at + 1]);
    const known = [...words, ...pairs, ...labels.map((each) => keyOf(each ?? ''))];
    const hasTerms = word.terms[0] && word.terms.every((term) => words.includes(singular(term)));
    return hasTerms || spellings(word).some((key) => known.includes(key));
  };
  const isBorneOut = (word: Token) =>
    isIn(near, word) ||
    hasColour(row, keyOf(word.text)) ||
    (isTextArea(row) && isWord(word, 'longText'));
  const missing = needed.filter((word) => !isBorneOut(word));
  if (cannotMean(all, row) || !missing.every((word) => isIn(singulars(form?.title), word))) {
    return FIT.none;
  }
  const bonus = missing.length === 0 ? WITHOUT_TITLE : 0;
  const naming = head.filter((word) => !isWord(word, 'article') || isCapitalised(word));
  const goesByMarks = isInput(row) || !hasWords(row.name);
  if (naming.some((word) => isIn(label, word) || (goesByMarks && isIn(marks, word)))) {
    const isSynonym = naming.some((word) => spellings(word).includes(keyOf(row.name)));
    const plain = needed.every((word) => isIn(label, word)) ? FIT.whole : FIT.exact;
    const level = addedWords(target, row.name).length > 0 ? FIT.named : plain;
    return !isInput(row) && !isSynonym && meansAnother(target, row) ? FIT.none : level + bonus;
  }
  const describes = head.every((word) => !needed.includes(word) || isColour(keyOf(word.text)));
  const kinds = kindFits(target, row);
  const isOfKind = kinds.length === 0 || kinds.some(Boolean);
  const isPlaced = isOfKind && (describes || goesByMarks || row.role === 'generic');
  return isPlaced ? FIT.placed + bonus : FIT.none;
}

/** A slip, other words, or what an icon shows, fits less well than the label's own words. */
export function fitOf(target: Target, row: ObservedRow): number {
  return fitsOf(target)(row);
}

/** The proof asks this of each step and each field, once for every act. */
const fitsOf = onceFor((target: Target) => onceFor((row: ObservedRow) => findFit(target, row)));

function findFit(target: Target, row: ObservedRow): number {
  const fit = fitAsSpelt(target, row);
  const others = fit ? [] : [mended(target.words, [row]), ...iconsAsCommands(target.words)];
  const fits = others
    .filter((words) => words !== target.words)
    .map((words) => fitAsSpelt({ ...target, words }, row));
  const isChooser = row.facts.type === 'file' && says('fileButton', target.words);
  const isMenu =
    (says('menuButton', target.words) && says('moreMenu', row.name)) ||
    isUserMenuMeant(target.words, row);
  const reworded = inOtherWords(target, row);
  const meant = reworded ? fitAsSpelt(reworded, row) : FIT.none;
  return Math.max(
    fit,
    Math.min(meant, FIT.named + (meant % 1)),
    isChooser || isMenu ? FIT.placed : FIT.none,
    ...fits.map((each) => Math.min(each, FIT.named)),
  );
}

/** The rows among these that the target may mean: those that fit best, or the one at its position. */
export function rowsMeant(target: Target, rows: readonly ObservedRow[]): ObservedRow[] {
  const ranks = rows.map((row) => {
    const fit = fitOf(target, row);
    const level = isSeries(target, row) ? Math.min(fit, FIT.named + (fit % 1)) : fit;
    return fit && level + Math.max(0, ...kindFits(target, row)) / 2;
  });
  const top = Math.max(FIT.placed, ...ranks);
  const best = inReadingOrder(rows.filter((_, at) => ranks[at] === top));
  const position = best[0] && positionAsked(target, best[0]);
  return position ? best.filter((row) => row === best.at(position > 0 ? position - 1 : -1)) : best;
}
