/** Rendering these drops letters or digits: a list's numbers, a link's address, a tag, TeX. */
const LOSSY_MARKDOWN = /^\s*\d+[.)]\s|\]\(|```|<\/?[a-z]|&#?\w+;|\\[a-z]/im;

function spaced(text: string): string {
  return text.replace(/[\s\u200b\ufeff]+/g, ' ').trim();
}

function bare(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '');
}

/** Equal but for white space, which editors and servers tidy. */
export function isSameText(one: string, other: string): boolean {
  return spaced(one) === spaced(other);
}

/** Whether a bubble, which is rendered Markdown, shows what was typed. */
export function showsQuestion(shown: string, typed: string): boolean {
  const [seen, wanted] = [bare(shown), bare(typed)];
  if (wanted === '') {
    return isSameText(shown, typed);
  }
  return (
    seen === wanted ||
    (LOSSY_MARKDOWN.test(typed) && seen.length * 4 >= wanted.length && isDrawnFrom(seen, wanted))
  );
}

function isDrawnFrom(part: string, whole: string): boolean {
  let at = 0;
  return [...part].every((character) => {
    at = whole.indexOf(character, at) + 1;
    return at > 0;
  });
}
