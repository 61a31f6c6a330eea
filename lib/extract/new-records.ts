import type { PageRecord } from '../protocol/lists';

/** The records of a reading that an earlier one did not have. */
export interface News {
  records: PageRecord[];
  /** Some may lie between the two readings. */
  hasGap?: boolean;
}

/** Links often carry the page that they were on, so only words count. */
export function wordsOf({ cells }: PageRecord): string {
  return cells.map(({ text }) => text).join('\t');
}

function isNumbered(records: PageRecord[]): boolean {
  const numbers = new Set(records.map(({ index }) => index));
  return !numbers.has(undefined) && numbers.size === records.length;
}

/** Whether the markup's numbers skip one, as when a row is still being loaded. */
function skipsNumbers(records: PageRecord[]): boolean {
  const [first, last] = [records[0]?.index ?? 0, records.at(-1)?.index ?? 0];
  return isNumbered(records) && last - first >= records.length;
}

/** Whether the list has only grown. A few texts may differ, as "2 minutes ago" does. */
export function hasGrown(before: PageRecord[], now: PageRecord[]): boolean {
  const kept = before.filter((record, at) => {
    const same = now[at];
    return same && wordsOf(same) === wordsOf(record);
  });
  return now.length > before.length && kept.length >= before.length * 0.8;
}

/** Equal records are told apart by their number in the list, or else by where they stand in it. */
export function afterScroll(before: PageRecord[], now: PageRecord[]): News {
  const last = before.at(-1);
  if (!last) {
    return { records: now };
  }
  // Some lists number only the rows that are drawn, from the same start each time.
  const twin = now.find(({ index }) => index === last.index);
  const keepsNumbers = !twin || Math.abs(twin.top - last.top) < last.height;
  if (isNumbered(before) && isNumbered(now) && (keepsNumbers || wordsOf(twin) === wordsOf(last))) {
    const records = now.filter(({ index = 0 }) => index > (last.index ?? 0));
    return { records, hasGap: skipsNumbers([last, ...records]) };
  }
  const distance = ({ top }: PageRecord) => Math.abs(top - last.top);
  const [anchor] = now
    .filter((record) => wordsOf(record) === wordsOf(last))
    .toReversed()
    .sort((a, b) => distance(a) - distance(b));
  if (anchor) {
    return { records: now.slice(now.indexOf(anchor) + 1) };
  }
  const records = now.filter(({ top }) => top > last.top + last.height / 2);
  const isNear = now.some((record) => distance(record) <= last.height * 1.5);
  return { records, hasGap: !isNear };
}

/**
 * How many records at the top of a page were at the bottom of the last, pushed down by one that was
 * added meanwhile. Only a record with an address of its own can be known again.
 */
export function pushedDown(before: PageRecord[], now: PageRecord[]): number {
  const addresses = ({ cells }: PageRecord) => cells.map(({ href }) => href ?? '').join('');
  const identity = (record: PageRecord) => wordsOf(record) + addresses(record);
  if (new Set(before.map(addresses)).size < Math.max(before.length, 2)) {
    return 0;
  }
  const [earlier, later] = [before.map(identity), now.map(identity)];
  const tail = earlier.slice(earlier.indexOf(later[0] ?? ''));
  return tail.every((each, at) => each === later[at]) ? tail.length : 0;
}

/** A grid that fetches rows as they come into view draws them with placeholders first. */
export function isFilled(before: PageRecord[], now: PageRecord[]): boolean {
  const filled = ({ cells }: PageRecord) => cells.filter(({ text }) => text).length;
  const least = Math.min(...before.map(filled));
  return !skipsNumbers(now) && now.every((record) => filled(record) >= least);
}

export async function digestOf(text: string): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(text));
  return new Uint32Array(digest).join();
}
