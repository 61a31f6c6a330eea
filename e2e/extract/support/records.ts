export const range = (count: number, from = 0) =>
  Array.from({ length: count }, (_, at) => from + at);

/** Records 9 and 10 are equal, across the break of a page of ten, and so are 3 and 4. */
export function people(count: number) {
  return range(count).map((at) => {
    const n = at === 10 || at === 4 ? at - 1 : at;
    return { Name: `Person ${n}`, City: ['Porto', 'Malmö', 'Lyon'][n % 3], Code: `00${n}` };
  });
}

export type Person = ReturnType<typeof people>[number];

export const rowsOf = (records: object[]) =>
  records
    .map(
      (each) =>
        `<tr>${Object.values(each)
          .map((value) => `<td>${value}`)
          .join('')}`,
    )
    .join('');

export const table = (records: Person[]) =>
  `<table><thead><tr><th>Name<th>City<th>Code<tbody>${rowsOf(records)}</table>`;

export const MENU = `<nav><ul>${range(12)
  .map((n) => `<li><a href="/section/${n}">Section number ${n}</a>`)
  .join('')}</ul></nav>`;

/** A server's pages of `size` records, each with the pager that `pager` draws. */
export function paged(all: Person[], pager: (page: number, last: number) => string, size = 10) {
  return ({ query }: { query: Record<string, string> }) => {
    const page = Number(query.page ?? query.n ?? 1);
    const shown = all.slice((page - 1) * size, page * size);
    return `${MENU}${table(shown)}${pager(page, Math.ceil(all.length / size))}`;
  };
}

export const nextLink = (label: string) => (page: number, last: number) =>
  page < last ? `<a href="?n=${page + 1}">${label}</a>` : '';
