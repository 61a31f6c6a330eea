import type { Row } from '../../lib/protocol/row';
import { wordsIn } from './records-of-rows';
import { clip } from './room';

const LONGEST_PART = 50;
const NEIGHBOURS = 8;

/**
 * Returns a function that gives as much of a row's context as its line does not show anyway. A row that
 * may have a twin always keeps some. Only of a whole page is it known that a row has none.
 */
export function tellingContexts(rows: Row[], isWholePage: boolean): (row: Row) => string {
  const nameOf = ({ name }: Row) => name.toLowerCase();
  const places = new Map(rows.map(({ idx }, at) => [idx, at]));
  const namesakes = new Map<string, number>();
  for (const name of rows.map(nameOf)) {
    namesakes.set(name, (namesakes.get(name) ?? 0) + 1);
  }
  return (row) => {
    const at = places.get(row.idx) ?? 0;
    const near = rows.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1);
    const said = new Set(near.flatMap(({ name }) => wordsIn(name)));
    // What tells twins apart is added at the end of a context.
    const parts = row.context?.split(' · ') ?? [];
    const news = parts.filter((part) => wordsIn(part).some((word) => !said.has(word)));
    const hasTwin = namesakes.get(nameOf(row)) !== 1;
    const standsAlone = isWholePage && !hasTwin && /\p{L}/u.test(row.name);
    const kept = standsAlone
      ? news.filter(({ length }) => length <= LONGEST_PART)
      : parts.filter((part, index) => news.includes(part) || index === parts.length - 1);
    return kept.map((part) => clip(part, LONGEST_PART)).join(' · ');
  };
}
