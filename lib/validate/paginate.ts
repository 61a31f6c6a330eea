const PAGE_CHARACTERS = 40_000;

/** Splits text into pages that join to the whole, at a paragraph or line where there is one. */
export function paginate(text: string, size = PAGE_CHARACTERS, { inBytes = false } = {}): string[] {
  const pages: string[] = [];
  for (let start = 0; ; ) {
    const most = text.slice(start, start + size);
    const room = inBytes ? new TextEncoder().encodeInto(most, new Uint8Array(size)).read : size;
    if (text.length - start <= room) {
      return [...pages, text.slice(start)];
    }
    const stretch = most.slice(0, room);
    const breaks = ['\n\n', '\n', ' '].map((gap) => stretch.lastIndexOf(gap) + gap.length);
    const length = breaks.find((at) => at > room / 2) ?? stretch.replace(/\p{Cs}$/u, '').length;
    pages.push(stretch.slice(0, length));
    start += length;
  }
}
