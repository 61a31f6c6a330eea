/** Made when first needed: loading its rules is slow, and many runs never use them. */
let segmenter: Intl.Segmenter | undefined;

export function wordSegments(text: string): Intl.SegmentData[] {
  segmenter ??= new Intl.Segmenter(undefined, { granularity: 'word' });
  return [...segmenter.segment(text)].filter(({ isWordLike }) => isWordLike);
}

export function words(text: string): string[] {
  return wordSegments(text.normalize('NFKC').toLowerCase()).map(({ segment }) => segment);
}

// A label is cut into words differently alone and in a sentence, so Han goes by the character.
// Signs are kept where they change the meaning: -5, 1.5, C++.
const TERM =
  /\p{sc=Han}|(?:(?<![\p{L}\p{N}])-)?\d+(?:\.\d+)*(?![\p{L}\p{N}])|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+[+#]*/gu;

/** The units in which a goal is compared with a label. */
export function terms(text: string): string[] {
  const folded = text.normalize('NFKC').toLowerCase();
  return (
    folded
      .replace(/['’]s\b/g, '')
      .replaceAll('&', ' and ')
      .match(TERM) ?? []
  );
}

/** Without their s, these are other words. */
const NO_PLURALS = wordSet('news goods means odds https');

export function singular(term: string): string {
  if (term.length < 4 || !term.endsWith('s') || NO_PLURALS.has(term)) {
    return term;
  }
  return term
    .replace(/ies$/, 'y')
    .replace(/(x|ch|sh|ss)es$/, '$1')
    .replace(/(?<!s)s$/, '');
}

export const QUOTED =
  /"([^"]*)"|“([^”]*)”|「([^」]*)」|『([^』]*)』|«([^»]*)»|`([^`]*)`|(?<![A-Za-z\d])['‘](.*?)['’](?![A-Za-z\d])/g;

export function squeeze(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** Whether `part` stands in `whole`, unbroken. */
export function hasRun(whole: readonly string[], part: readonly string[]): boolean {
  return (
    part.length > 0 &&
    whole.some(
      (first, start) => first === part[0] && part.every((term, at) => whole[start + at] === term),
    )
  );
}

export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
