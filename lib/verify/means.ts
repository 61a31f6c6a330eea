/**
 * Whether a control means what a step asked for. This is not the matcher, and must not become it: it
 * tries no spans and picks no winner. It asks whether each word is borne out, and what else the label says.
 */
import { hasColour, isTextArea, kindFit, kindNamed } from '../language/controls';
import { isNegative, meaningOfLabel } from '../language/labels';
import { isWord, tableOf } from '../language/lexicon';
import { ordinalOf } from '../language/numbers';
import { synonymsOf } from '../language/synonyms';
import { hasWords, keyOf, singular, terms } from '../language/terms';
import { isCapitalised, type Token, tokenise } from '../language/tokens';
import { onceFor } from '../once-for';
import type { Target } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { isField, isTickable } from '../protocol/row-kinds';

/** `named`: the label has the words. `placed`: only its kind, its position or the text around it does. */
export const FIT = { none: 0, placed: 1, named: 2, exact: 3 };

const singulars = (...texts: (string | undefined)[]) =>
  texts.flatMap((text) => terms(text ?? '')).map(singular);

/** Whether a word may be there for the grammar alone, so that the page need not show it. */
function isOptional(word: Token, at: number, all: Token[], isPlace: boolean): boolean {
  const next = all[at + 1];
  const isSort =
    isWord(singular(word.key), 'thing') &&
    (isPlace || !kindNamed(next?.key ?? '')) &&
    all.some((other) => other !== word && !isWord(other.key, 'article'));
  const isKind = [word.key, word.key + next?.key, all[at - 1]?.key + word.key].some(kindNamed);
  return (
    (word.terms.length === 0 && !word.literal) ||
    isWord(word.key, 'article', 'relation', 'naming', 'filler', 'relative', 'every') ||
    ((!isCapitalised(word) || isPlace) &&
      (isSort || isKind || ordinalOf(word.key) !== undefined)) ||
    (/^\d+$/.test(word.key) && isWord(all[at - 1]?.key, 'row'))
  );
}

export const readTarget = onceFor(({ words, within = '' }: Target) => {
  const own = tokenise(words).filter(({ source }) => !/^['’]s$/.test(source));
  const all = [...own, ...tokenise(within)];
  const marker = own.findIndex(
    ({ key }, at) =>
      at > 0 &&
      isWord(key, 'relation') &&
      !own.slice(at).some((each) => isWord(each.key, 'naming')),
  );
  const head = own.slice(0, marker < 0 ? undefined : marker);
  const needed = all.filter((word, at) => !isOptional(word, at, all, at >= head.length));
  const numbered = all.find(({ key }, at) => /^\d+$/.test(key) && isWord(all[at - 1]?.key, 'row'));
  return {
    all,
    head,
    needed,
    said: all.flatMap((word) => word.terms.map(singular)),
    ordinal: numbered ? Number(numbered.key) : all.map(({ key }) => ordinalOf(key)).find(Boolean),
    every: all.slice(0, -1).some(({ key }) => isWord(key, 'every')),
  };
});

/** The position that the words give, unless it is part of this row's own label, as in "First name". */
export function positionAsked(target: Target, row: ObservedRow): number | undefined {
  const { ordinal } = readTarget(target);
  return singulars(row.name, row.facts.placeholder, row.facts.group).some(
    (term) => ordinalOf(term) === ordinal,
  )
    ? undefined
    : ordinal;
}

/** The words that a label adds to what was asked for. */
export function addedWords(target: Target, label: string): string[] {
  const { said } = readTarget(target);
  return singulars(label.replace(/\(.*?\)/g, '')).filter((term) => !said.includes(term));
}

export function fitOf(target: Target, row: ObservedRow): number {
  const { all, head, needed, said } = readTarget(target);
  const { text, placeholder, hints, column, rowText, group, form, tooltip } = row.facts;
  const holdsValue = isField(row) || isTickable(row);
  const labels = [row.name, text, placeholder, holdsValue ? column : undefined];
  const [label, marks] = [singulars(...labels), singulars(hints)];
  const around = [
    ...label,
    ...marks,
    ...singulars(row.context, rowText, column, group, form?.title, tooltip),
  ];
  // "Log in" and "login" are the same words, so neighbours are tried together as well.
  const spellings = (word: Token) => {
    const at = all.indexOf(word);
    const runs = [
      [at, at + 1],
      [at, at + 2],
      [at - 1, at + 1],
    ].map(([start, end]) =>
      all
        .slice(Math.max(0, start ?? 0), end)
        .map(({ text }) => keyOf(text))
        .join(''),
    );
    return runs.flatMap((key) => [key, singular(key), ...synonymsOf(key)]);
  };
  const isIn = (words: string[], word: Token) => {
    const known = [
      ...words,
      ...words.map((each, at) => each + words[at + 1]),
      ...labels.map((each) => keyOf(each ?? '') || '\n'),
    ];
    return (
      (word.terms.length > 0 && word.terms.every((term) => words.includes(singular(term)))) ||
      spellings(word).some((key) => known.includes(key))
    );
  };
  const isLong = (word: Token) => isTextArea(row) && isWord(word.key, 'longText');
  const isBorneOut = (word: Token) =>
    isIn(around, word) ||
    hasColour(row, keyOf(word.text)) ||
    isLong(word) ||
    (word.literal && kindFit(keyOf(word.text), row) === 1);
  if (!needed.every(isBorneOut)) {
    return FIT.none;
  }
  const naming = head.filter((word) => !isWord(word.key, 'article') || isCapitalised(word));
  const isNamed = naming.some(
    (word) => isIn(label, word) || (isIn(marks, word) && (holdsValue || !hasWords(row.name))),
  );
  const added = addedWords(target, row.name);
  const isCommand = /^(?:button|menuitem)$/.test(row.role) && hasWords(row.name);
  if (
    !holdsValue &&
    isNamed &&
    added.length > 0 &&
    !naming.some((word) => spellings(word).includes(keyOf(row.name)))
  ) {
    const asked = said.join(' ');
    const hasOtherVerb =
      isCommand && added[0] === label[0] && !isWord(added[0], 'padding', 'article');
    const goesFurther =
      isCommand && meaningOfLabel(row.name).irreversible && !meaningOfLabel(asked).irreversible;
    if (
      (isNegative(added) && row.role !== 'generic') ||
      hasOtherVerb ||
      goesFurther ||
      (isCommand && added.some((term) => isWord(term, 'variant') && !isWord(term, 'relation')))
    ) {
      return FIT.none;
    }
  }
  if (isNamed) {
    return added.length === 0 ? FIT.exact : FIT.named;
  }
  const describes = !head.some(
    (word) => needed.includes(word) && !tableOf('colourName').has(keyOf(word.text)),
  );
  const kinds = head
    .map(({ key }, at) => kindFit(key + head[at + 1]?.key, row) ?? kindFit(key, row))
    .filter((fit) => fit !== undefined);
  const isOfKind = kinds.length === 0 || kinds.some(Boolean);
  return isOfKind && (describes || holdsValue || row.role === 'generic' || !hasWords(row.name))
    ? FIT.placed
    : FIT.none;
}

/** The rows among these that the target may mean: those that fit best, or the one at its position. */
export function rowsMeant(target: Target, rows: readonly ObservedRow[]): ObservedRow[] {
  const { head } = readTarget(target);
  const kindOf = (row: ObservedRow) =>
    Math.max(
      0,
      ...head.map(({ key }, at) => kindFit(key + head[at + 1]?.key, row) ?? kindFit(key, row) ?? 0),
    );
  const ranks = rows.map(
    (row) =>
      fitOf(target, row) &&
      Math.min(
        fitOf(target, row),
        readTarget(target).every || positionAsked(target, row) ? FIT.named : FIT.exact,
      ) +
        kindOf(row) / 2,
  );
  const best = rows
    .filter((_, at) => ranks[at] && ranks[at] === Math.max(...ranks))
    .sort((a, b) => a.facts.order - b.facts.order);
  const position = best[0] && positionAsked(target, best[0]);
  return position ? best.filter((row) => row === best.at(position > 0 ? position - 1 : -1)) : best;
}
