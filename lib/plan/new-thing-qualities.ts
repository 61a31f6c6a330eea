import { contains, isWord, says, spansOf } from '../language/lexicon';
import { isCapitalised } from '../language/tokens';
import type { Step } from '../protocol/plan';
import { countOf, implied } from './pairs';
import { tick } from './read-tick';
import { setting } from './steps';
import { cuts, isName, joined, trimCourtesy, trimStart, type Words } from './words';

/** "That is public" and "that doesn't require shipping" are boxes of a new thing's form, and no part of its name. */
export function withoutQualities(words: Words): [rest: Words, boxes: Step[]] {
  const [start = 0] = spansOf('isLike', words)[0] ?? [];
  const [rest, said] = [words.slice(0, start), words.slice(start)];
  // A title with plain words in it may go on: "Find the order that is urgent".
  const name = rest.slice(rest.findIndex((word, at) => at > 0 && isName(word)));
  const isWhole = rest.length > 1 && name.every(isName) && !contains('saying', rest);
  if (!isWhole || said.some((word) => word.literal || isCapitalised(word))) {
    return [words, []];
  }
  const on = !contains('deniesQuality', said);
  return [rest, [tick(trimStart('leadsQuality', said), {}, { on, byMeaning: true })]];
}

/** "At $42" and "worth 20 points" are fields of the new thing, and no part of its name. */
export function withoutAmount(words: Words): [rest: Words, steps: Step[]] {
  const [rest, [amount, ...unit] = []] = cuts(trimCourtesy(words), 'leadsAmount').at(-1) ?? [];
  const isMoney = unit[0] ? says('currency', unit) : /^\p{Sc}\d/u.test(amount?.text ?? '');
  if (!rest?.slice(1).some(isName) || !amount || !/^\p{Sc}?\d[\d.,]*$/u.test(amount.text)) {
    return [words, []];
  }
  const number = joined(amount.text.replace(/^\p{Sc}/u, ''));
  const counted = isWord(words[rest.length], 'worth') ? countOf([...number, ...unit]) : [];
  const pairs = isMoney ? implied('amountFields', number, {}) : counted;
  return pairs.length > 0 ? [rest, [setting('any', pairs)]] : [words, []];
}
