/** A phrase in quotes stays whole, and so does a number such as 1,000. */
const ENTRY =
  /\s*(?:["“][^"”\n]+["”](?=\s*(?:[,;|\n]|$))|(?:\d,(?=\d)|[^,;|\t\r\n\uff0c\uff1b\u3001])+)/g;
/** As in "publish/archive", but not "N/A". */
const SLASH = /(?<=\p{L}{2})\s*\/\s*(?=\p{L}{2})/u;
const QUOTED = /^["“](.+)["”]$/;

/** The entries of a list as people type one: on lines, or with commas, semicolons or slashes between. */
export function splitWords(text: string): string[] {
  const entries = (text.match(ENTRY) ?? [])
    .map((entry) => entry.trim())
    .flatMap((entry) => (QUOTED.test(entry) ? entry : entry.split(SLASH)));
  return [...new Set(entries.filter(Boolean))];
}

/** The words and phrases that a list stands for, however many of them each of its values holds. */
export function readWords(typed: readonly string[]): string[] {
  return typed.flatMap(splitWords).map((entry) => entry.replace(QUOTED, '$1'));
}
