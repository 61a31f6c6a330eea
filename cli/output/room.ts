export function clip(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
}

/** How many of these, from the first, fit in so many characters with one between each two. */
export function countFitting(texts: string[], room: number): number {
  let used = 0;
  const first = texts.findIndex(({ length }) => {
    used += length + 1;
    return used > room;
  });
  return first < 0 ? texts.length : first;
}
