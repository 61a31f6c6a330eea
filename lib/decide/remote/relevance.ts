import { isWord } from '../../language/lexicon';
import { singular, terms } from '../../language/terms';
import type { Row } from '../../protocol/row';

type Named = Pick<Row, 'name' | 'context'>;

function goalWordsIn(goal: string): (text: string) => string[] {
  const wanted = new Set(
    terms(goal)
      .filter((term) => !isWord(term, 'stopWord'))
      .map(singular),
  );
  return (text) => [...new Set(terms(text))].map(singular).filter((term) => wanted.has(term));
}

/** Counts the goal's words in a text. */
export function relevanceTo(goal: string): (text: string) => number {
  const wordsIn = goalWordsIn(goal);
  return (text) => wordsIn(text).length;
}

/** The items that the goal is most likely about. A word counts for less, the more of them have it. */
export function keepRelevant<T extends string | Named>(
  items: readonly T[],
  count: number,
  goal: string,
): T[] {
  if (items.length <= count) {
    return [...items];
  }
  const wordsIn = goalWordsIn(goal);
  const found = new Map(
    items.map((item) => [item, wordsIn(typeof item === 'string' ? item : wordsOfRow(item))]),
  );
  const holders = new Map<string, number>();
  for (const word of items.flatMap((item) => found.get(item) ?? [])) {
    holders.set(word, (holders.get(word) ?? 0) + 1);
  }
  return keepBest(items, count, (item) =>
    (found.get(item) ?? []).reduce((score, word) => score + 1 / (holders.get(word) ?? 1), 0),
  );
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

export function wordsOfRow({ name, context = '' }: Named): string {
  return `${name} ${context}`;
}
