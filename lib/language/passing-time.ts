import { contains, isInSpans, spansOf } from './lexicon';
import { sourceOf, tokenise } from './tokens';

/** Without a running clock or an age, which never tell one row from another. */
export function withoutPassingTime(text: string): string {
  const plain = text.replace(/\d+:\d\d:\d\d(\.\d+)?/g, '');
  const tokens = contains('timePassing', plain) ? tokenise(plain) : undefined;
  const spans = spansOf('timePassing', tokens ?? []);
  return tokens ? sourceOf(tokens.filter((_, at) => !isInSpans(spans, at))) : plain;
}
