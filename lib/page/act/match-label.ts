import type { Problem } from '../../protocol/errors';
import { problem } from '../../wording/problem';
import { collapse } from '../dom/strings';

const MAX_LISTED = 20;
/** What sets the parts of a label apart, as in "Porto, Portugal" or "PT - Portugal (+351)". */
const PART_BREAK = /[,:;|()[\]·•–—]|\s[-/]\s/;

/**
 * The items that best match a label: exactly, else ignoring case, else as a prefix or as one part
 * of theirs. Words from the middle do not count: "Large" is not "Extra Large".
 */
export function matchLabel<T>(items: readonly T[], labelOf: (item: T) => string, label: string) {
  const wanted = collapse(label);
  const words = wordsOf(wanted);
  const holdsIt = (text: string) =>
    `${wordsOf(text)} `.startsWith(`${words} `) ||
    text.split(PART_BREAK).map(wordsOf).includes(words);
  const tests = [
    (text: string) => text === wanted,
    (text: string) => text.toLowerCase() === wanted.toLowerCase(),
    (text: string) => words !== '' && wordsOf(text) === words,
    (text: string) => words !== '' && holdsIt(text),
  ];
  const matches = tests.map((test) => items.filter((item) => test(labelOf(item))));
  return matches.find((some) => some.length > 0) ?? [];
}

/** Without accents and punctuation, but for the signs that change a meaning: C++, -5, 1.5, <18. */
function wordsOf(text: string): string {
  const plain = text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '');
  return (plain.match(/-?\d+(?:[.,:]\d+)*\+?|[\p{L}\p{M}\p{N}+#]+|[<>]/gu) ?? []).join(' ');
}

export function noSuchOption(label: string, all: readonly string[]): Problem {
  const offered = all.slice(0, MAX_LISTED);
  return problem('act.no-option/no-match', { label, offered, hasMore: all.length > MAX_LISTED });
}
