/** One line, without the private-use characters in which icon fonts keep their glyphs. */
export function collapse(text: string): string {
  return text.replace(/[\s\u200b\ufeff\ue000-\uf8ff]+/g, ' ').trim();
}

/** Its text, hidden or not, less the style sheets that its pictures carry. */
export function writtenIn(element: Element): string {
  return [...element.querySelectorAll('style')].reduce(
    (text, style) => text.replace(style.textContent, ''),
    element.textContent,
  );
}

export function shorten(text: string, limit: number): string {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/\p{Cs}$/u, '')}…`;
}

/** Tidies text whose blocks end in a newline and whose cells end in a tab. */
export function tidyLines(text: string): string {
  return text
    .split('\n')
    .map((line) => line.split('\t').map(collapse).join('\t').replace(/\t+$/, ''))
    .filter((line) => line !== '')
    .join('\n');
}

export function maskDigits(text: string): string {
  return text.replace(/\d+/g, '0');
}

/** FNV-1a: for telling two states apart, not for security. */
export function hash(text: string): string {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  }
  return (value >>> 0).toString(16);
}
