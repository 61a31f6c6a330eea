const SEGMENTER = new Intl.Segmenter('en', { granularity: 'word' });
const PICTURE = /!\[(?:\\.|[^\]\\])*\]\((?:\\.|[^)\\])*\)/g;
const ADDRESS = /\]\((?:\\.|[^)\\])*\)/g;

function wordsOf(text: string): string[] {
  return text
    .toLowerCase()
    .replace(/[\\*\u00ad]/g, '')
    .replace(/[_'’]/g, ' ')
    .split('\n')
    .flatMap((line) => [...SEGMENTER.segment(line)])
    .filter(({ isWordLike }) => isWordLike)
    .map(({ segment }) => segment);
}

function counts(words: string[]): Map<string, number> {
  return words.reduce((all, word) => all.set(word, (all.get(word) ?? 0) + 1), new Map());
}

/** The share of a reading's words that are not the article's, and of the article's that it lacks. */
export function compare(markdown: string, article: string) {
  const read = wordsOf(markdown.replace(PICTURE, ' ').replace(ADDRESS, ''));
  const wanted = wordsOf(article);
  const [have, want] = [read, wanted].map(counts);
  const shared = [...want].reduce((sum, [word, n]) => sum + Math.min(n, have.get(word) ?? 0), 0);
  return { other: 1 - shared / Math.max(read.length, 1), lost: 1 - shared / wanted.length };
}
