import { contains, spansOf } from '../language/lexicon';
import { isCapitalised } from '../language/tokens';
import type { Step } from '../protocol/plan';
import { tick } from './read-tick';
import { isName, trimStart, type Words } from './words';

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
