import { dayOf } from '../language/dates';
import { contains, isWord, says, spansOf } from '../language/lexicon';
import { isCapitalised, textOf } from '../language/tokens';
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

/** "At $42", "on May 10" and "worth 20 points" are fields of the new thing, and no part of its name. */
export function withoutAmount(said: Words): [rest: Words, steps: Step[]] {
  const words = trimCourtesy(said);
  const [rest = [], ending = []] = cuts(words, 'leadsAmount').at(-1) ?? [];
  const [link, [amount, ...unit], text] = [words[rest.length], ending, textOf(ending)];
  // A title may end in a whole number: "Dinner for 2".
  const isPrice =
    /^\p{Sc}[\d.,]+$/u.test(text) || (isWord(link, 'for') && /^\d{1,3}[.,]\d\d$/.test(text));
  const isMoney = isPrice || (isWord(amount, 'digits') && says('currency', unit));
  const isDay =
    isWord(link, 'leadsDay') &&
    (dayOf(text) || (contains('month', ending) && ending.every(isName)));
  const pairs = isMoney
    ? implied('amountFields', joined(amount?.text.replace(/^\p{Sc}/u, '') ?? ''), {})
    : isDay
      ? implied('dayFields', ending, {})
      : /^[\d.]+%$/.test(text)
        ? implied('rateFields', joined(text.slice(0, -1)), {})
        : countOf(isWord(link, 'worth') ? ending : []);
  const isNamed = rest.slice(1).some(isName) && isName(rest.at(-1));
  return isNamed && pairs.length > 0 ? [rest, [setting('any', pairs)]] : [said, []];
}
