/** Counts and cuts by code point, so that an emoji is one character and is never halved. */
export function lengthOf(text: string): number {
  return [...text].length;
}

export function cut(text: string, length: number): string {
  return [...text].slice(0, length).join('');
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}

/** A name as a person typed it, made fit to compare. */
export function folded(name: string): string {
  return name
    .normalize('NFKC')
    .replace(/[\u200b\ufeff]/g, '')
    .trim()
    .toLowerCase();
}

const LINK = /\[((?:\\.|[^\\[\]]|\[\d+\])*)\]\((?:<[^<>]*>|(?:\\.|[^\\()\s]|\([^()\s]*\))*)\)/g;

/** Markdown as it reads: a link's text without its address, and no citation numbers. */
export function withoutAddresses(markdown: string): string {
  return markdown.replace(LINK, (_, text: string) => (isCitation(text) ? '' : text));
}

export function addressesIn(markdown: string): string[] {
  return [...markdown.matchAll(LINK)].map(([link, text = '']) =>
    link.slice(text.length + 3, -1).replace(/^<|>$|\\(?=\W|_)/g, ''),
  );
}

/** Each citation as `[n]`, for a place that lists the sources beside the text. */
export function withCitationNumbers(markdown: string): string {
  return markdown.replace(LINK, (link, text: string) => (isCitation(text) ? `[${text}]` : link));
}

export function isCitation(linkText: string): boolean {
  return /^\d{1,3}$/.test(linkText);
}

export function webUrl(href: string): URL | undefined {
  const url = URL.canParse(href) ? new URL(href) : undefined;
  return url?.protocol === 'http:' || url?.protocol === 'https:' ? url : undefined;
}
