import { kindNamed } from '../language/controls';
import { isWord } from '../language/lexicon';
import { isRowNumber, ordinalOf } from '../language/numbers';
import { screenWords } from '../language/screen';
import { singular } from '../language/terms';
import { isCapitalised, type Token, tokenise } from '../language/tokens';
import { onceFor } from '../once-for';
import type { Target } from '../protocol/plan';

/** Whether a word may be there for the grammar alone, so that the page need not show it. */
function isOptional(word: Token, at: number, all: Token[], isPlace: boolean): boolean {
  const [before, next] = [all[at - 1]?.key ?? '', all[at + 1]?.key ?? ''];
  const hasCompany = all.some((other) => other !== word && !isWord(other, 'article'));
  const isSort = isWord(singular(word.key), 'thing') && (isPlace || !kindNamed(next)) && hasCompany;
  const isKind = [word.key, word.key + next, before + word.key].some(kindNamed);
  const isGrammar = isWord(word, 'article', 'relation', 'naming', 'widget', 'relative', 'every');
  const describes = isSort || isKind || isWord(word, 'filler') || !!ordinalOf(word.key);
  const isSign = word.terms.length === 0 && !word.literal;
  const isLabel = isCapitalised(word) && !isPlace;
  return isSign || isGrammar || (describes && !isLabel) || isRowNumber(word, at, all);
}

/** The proof's own reading of a target: which of its words a control must bear out. */
export const readTarget = onceFor(({ words, within = '' }: Target) => {
  const own = tokenise(words).filter(({ source }) => !/^['’]s$/.test(source));
  const all = [...own, ...tokenise(within)];
  // The place runs from "in" or its like to the end, or to "labelled".
  const start = own.findIndex((word, at) => at > 0 && isWord(word, 'relation'));
  const end = own.findIndex((word) => isWord(word, 'naming'));
  const head = own.filter((_, at) => start < 0 || at < start || (end >= 0 && at >= end));
  const [ordinals, where] = [all.map(({ key }) => ordinalOf(key)), screenWords(all)];
  return {
    all,
    head,
    needed: all.filter(
      (word, at) => !where.includes(word) && !isOptional(word, at, all, !head.includes(word)),
    ),
    said: all.flatMap((word) => word.terms.map(singular)),
    ordinal: Number(all.find(isRowNumber)?.key) || ordinals.find(Boolean),
    every: all.slice(0, -1).some((word) => isWord(word, 'every')),
  };
});
