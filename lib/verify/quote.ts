/** Holds an answer's evidence against a fresh reading of the page's text. It trusts nothing of who found it. */
import { escapePattern } from '../escape-pattern';
import { keyOf, squeeze, wholeWords } from '../language/terms';

export const LONGEST_QUOTE = 400;

/** Elements that stand side by side may or may not have a space between their texts. */
function patternOf(part: string): string {
  const loose = [...part.replace(/\s/g, '')].map(escapePattern).join('\\s*');
  return wholeWords('X').replace('X', () => loose);
}

/** The page's own words that hold all of these parts in their order: one line if there is such, and else the shortest stretch. */
export function quoteOf(parts: string[], text: string): string | undefined {
  if (
    parts.length === 0 ||
    parts.some((part) => part.trim() === '' || part.length > LONGEST_QUOTE)
  ) {
    return undefined;
  }
  const stretchesIn = (within: string, order: string[]) => {
    const pattern = new RegExp(
      `(?=(${order.map(patternOf).join(`[^]{0,${LONGEST_QUOTE}}?`)}))`,
      'giu',
    );
    return [...within.matchAll(pattern)].map(([, found = '']) => squeeze(found));
  };
  // A figure may stand before its label.
  const orders = parts.length === 2 ? [parts, parts.toReversed()] : [parts];
  const lines = text.split('\n').filter((line) => keyOf(line).includes(keyOf(parts[0] ?? '')));
  const places = [...lines, text];
  for (const within of places) {
    const found = orders.flatMap((order) => stretchesIn(within, order));
    const [shortest] = found
      .filter(({ length }) => length <= LONGEST_QUOTE)
      .sort((a, b) => a.length - b.length);
    if (shortest) {
      return shortest;
    }
  }
  return undefined;
}

/** Whether the quote has the answer's words. */
export function holdsAnswer(quote: string, answer: string): boolean {
  return answer.trim() !== '' && keyOf(quote).includes(keyOf(answer));
}
