/** A table may keep its records' names in a second one beside it, which stays put while the figures scroll. */
import type { Records } from './table-records';

const WORDS = /\p{L}{2}/u;

function hasNames({ fields, items }: Records): boolean {
  return fields.some(({ key }) =>
    items.every(({ cells }) => cells.some((cell) => cell.key === key && WORDS.test(cell.text))),
  );
}

function isLevel({ items }: Records, other: Records): boolean {
  return (
    items.length === other.items.length &&
    items.every(({ node }, at) => {
      const { top = Number.NaN, bottom = Number.NaN } = other.items[at]?.node ?? {};
      const middle = (top + bottom) / 2;
      return middle > node.top && middle < node.bottom;
    })
  );
}

/** Two tables that each have names are two lists, however level their rows are. */
export function withNamesBeside(records: Records, tables: Records[]): Records {
  const lacksNames = records.items.length > 1 && !hasNames(records);
  const [names, rival] = lacksNames
    ? tables.filter((other) => isLevel(records, other) && hasNames(other))
    : [];
  if (!names || rival) {
    return records;
  }
  const apart = <Keyed extends { key: string }>(each: Keyed) => ({ ...each, key: `<${each.key}` });
  return {
    ...records,
    fields: [...names.fields.map(apart), ...records.fields],
    items: records.items.map(({ node, cells }, at) => ({
      node,
      cells: [...(names.items[at]?.cells.map(apart) ?? []), ...cells],
    })),
  };
}
