const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]+/gu;
const MAX_TERMS = 24;

/** Words, or pairs of characters in scripts that leave no spaces. */
function termsOf(query: string): string[] {
  const lower = query.toLowerCase();
  const pairs = (lower.match(UNSPACED) ?? []).flatMap((run) =>
    run.length === 1 ? [run] : [...run].slice(1).map((character, index) => run[index] + character),
  );
  const words = lower.replace(UNSPACED, ' ').match(/\p{N}+|[\p{L}\p{N}]{2,}/gu) ?? [];
  return [...new Set([...words, ...pairs])].slice(0, MAX_TERMS);
}

/** "12" is not in "3124", though "invoice" is in "invoices". */
function mentions(text: string, term: string): boolean {
  let at = text.indexOf(term);
  if (!/^\d+$/.test(term)) {
    return at >= 0;
  }
  while (at >= 0 && /\d/.test((text[at - 1] ?? '') + (text[at + term.length] ?? ''))) {
    at = text.indexOf(term, at + 1);
  }
  return at >= 0;
}

/** Scores texts from 0 to 1 by the query's words that they hold; a rare word counts for more. */
export function relevance(texts: readonly string[], query: string): number[] {
  const scores = texts.map(() => 0);
  const lower = texts.map((text) => text.toLowerCase());
  for (const term of termsOf(query)) {
    const hits = lower.flatMap((text, index) => (mentions(text, term) ? index : []));
    const weight = Math.log((texts.length + 1) / Math.max(1, hits.length));
    for (const index of hits) {
      scores[index] = (scores[index] ?? 0) + weight;
    }
  }
  const best = scores.reduce((most, score) => Math.max(most, score), 0);
  return best === 0 ? scores : scores.map((score) => score / best);
}

interface Ranked {
  inViewport: boolean;
  score: number;
}

/** A close match outside the viewport outranks an unrelated row inside it. */
const RELEVANCE_WEIGHT = 1.5;

/** Of items in reading order, the best `limit`: the viewport's first, then the most relevant. */
export function bestFirst<T extends Ranked>(items: readonly T[], limit: number): T[] {
  const worth = (item: T) => Number(item.inViewport) + RELEVANCE_WEIGHT * item.score;
  const kept = new Set(items.toSorted((a, b) => worth(b) - worth(a)).slice(0, limit));
  return [
    ...items.filter((item) => item.inViewport && kept.has(item)),
    ...[...kept].filter((item) => !item.inViewport),
  ];
}
