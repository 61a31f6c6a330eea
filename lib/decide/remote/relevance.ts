import { STOP_WORDS } from '../../goal/vocabulary';
import { singular, terms } from '../../goal/words';
import type { Row } from '../../protocol/row';

/** Counts the goal's words in a text. */
export function relevanceTo(goal: string): (text: string) => number {
  const wanted = new Set(
    terms(goal)
      .filter((term) => !STOP_WORDS.has(term))
      .map(singular),
  );
  return (text) => new Set(terms(text).filter((term) => wanted.has(singular(term)))).size;
}

/** The `count` items that score highest, the earlier of equals, in the order that they came in. */
export function keepBest<T>(items: readonly T[], count: number, score: (item: T) => number): T[] {
  if (items.length <= count) {
    return [...items];
  }
  return items
    .map((item, at) => ({ item, at, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, count)
    .sort((a, b) => a.at - b.at)
    .map(({ item }) => item);
}

export function wordsOfRow({ name, context = '' }: Pick<Row, 'name' | 'context'>): string {
  return `${name} ${context}`;
}
