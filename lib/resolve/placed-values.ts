import { begins } from '../language/lexicon';
import type { Pair } from '../protocol/plan';
import type { Found } from './find-rows';

/** `placed` reads the end of `whole`'s value as the place of the same field. */
function isPlacedFrom(placed: Pair, whole: Pair): boolean {
  const [{ field, value }, all] = [placed, whole.value.shorter ?? whole.value.words];
  const ending = all.startsWith(value.words) ? all.slice(value.words.length).trim() : '';
  return field?.words === whole.field?.words && !!ending && !!field?.within?.endsWith(ending);
}

/**
 * "Bath in Billing" gives a place if that picks one of several fields, or if the whole is no value for
 * the field. "Meeting in Lisbon" is one title, even on a page about Lisbon. "Under" names a heading.
 */
export function withPlacesDecided(pairs: Pair[], fit: (pair: Pair) => Found | undefined): Pair[] {
  const count = (pair: Pair) => fit(pair)?.rows.length ?? 0;
  const losers = pairs.flatMap((whole) => {
    const placed = pairs.filter((each) => isPlacedFrom(each, whole));
    const isMeant = (each: Pair) =>
      count(each) === 1 && (count(whole) !== 1 || begins('heading', each.field?.within ?? ''));
    const meant = placed.findLast(isMeant);
    return meant ? [whole, ...placed].filter((each) => each !== meant) : placed.filter(count);
  });
  return pairs.filter((pair) => !losers.includes(pair));
}
