const PAGE_CHARACTERS = 40_000;

/** Splits text into pages that join to the whole, at a paragraph or line where there is one. */
export function paginate(text: string, size = PAGE_CHARACTERS): string[] {
  const pages: string[] = [];
  let start = 0;
  while (text.length - start > size) {
    const stretch = text.slice(start, start + size);
    const breaks = ['\n\n', '\n', ' '].map((gap) => stretch.lastIndexOf(gap) + gap.length);
    const length = breaks.find((at) => at > size / 2) ?? stretch.replace(/\p{Cs}$/u, '').length;
    pages.push(stretch.slice(0, length));
    start += length;
  }
  return [...pages, text.slice(start)];
}
