/** Readies a page's lists for questions: cards' fields get the names that their words and links give them. */
import { isWord } from '../../language/lexicon';
import { OWN_NAMES } from '../../language/list-words';
import { keyOf, singular, terms } from '../../language/terms';
import { isParticiple } from '../../language/word-roots';
import { timesOf } from '../columns';
import type { Table } from './finding';
import { sortsOfAddress } from './stated-facts';

const LEAST_FILLED = 0.8;
const MOST_FIELDS_OF_A_PAIR = 8;

export const addressesOf = (column: string) => `${column} ${OWN_NAMES.address}`;

function theOne(values: (string | undefined)[]): string | undefined {
  return new Set(values).size === 1 ? values[0] : undefined;
}

/** "Opened by", for a field that follows those words in a line of every record. */
function nameFromLine(column: string, { columns, rows }: Table): string | undefined {
  const names = rows
    .filter((row) => row[column])
    .map((row) => {
      const lines = columns.filter((other) => other !== column).map((other) => row[other] ?? '');
      const [line = ''] = lines.filter((each) => each.includes(` ${row[column]}`));
      const before = terms(line.slice(0, Math.max(0, line.indexOf(` ${row[column]}`))));
      const [verb, last] = [before.findLast(isParticiple), before.at(-1)];
      return isWord(last, 'byWord')
        ? `${verb ?? ''} ${last}`.trim()
        : last === verb
          ? verb
          : undefined;
    });
  return theOne(names);
}

/** "Open", for values such as "3 Open". */
function nameFromUnit(values: string[]): string | undefined {
  return theOne(
    values.map((value) => /^\d+ (\p{L}+(?: \p{L}+)?)$/u.exec(value)?.[1]?.replace(/s$/, '')),
  );
}

/** A field that is the same words in every card is the label of the next one. */
function nameFromNeighbour(column: string, { columns, rows, headed }: Table): string | undefined {
  const before = columns[columns.indexOf(column) - 1] ?? '';
  const label =
    rows.length > 1 && !headed.includes(before)
      ? theOne(rows.map((row) => row[before]))
      : undefined;
  const varies = !theOne(rows.map((row) => row[column]));
  return label &&
    varies &&
    /^\p{L}[\p{L} ]{1,30}:?$/u.test(label) &&
    !rows[0]?.[addressesOf(before)]
    ? label.replace(':', '')
    : undefined;
}

function nameFor(column: string, table: Table): string | undefined {
  const rows = table.rows.filter((row) => row[column]);
  const isNameless = column.startsWith(OWN_NAMES.column);
  const sort = theOne(rows.map((row) => sortsOfAddress(row[addressesOf(column)])[0]));
  return (
    nameFromLine(column, table) ??
    nameFromNeighbour(column, table) ??
    nameFromUnit(rows.map((row) => row[column] ?? '')) ??
    (isNameless && sort ? singular(sort) : undefined)
  );
}

export function withNamedColumns(table: Table): Table {
  const names = new Map<string, string>();
  for (const column of table.columns.filter((each) => !table.headed.includes(each))) {
    const name = nameFor(column, table);
    const taken = [...table.columns, ...names.values()].map(keyOf);
    if (name && !taken.includes(keyOf(name))) {
      for (const of of [String, addressesOf, timesOf]) {
        names.set(of(column), of(name));
      }
    }
  }
  const renamed = (column: string) => names.get(column) ?? column;
  const rows = table.rows.map((row) =>
    Object.fromEntries(Object.entries(row).map(([column, value]) => [renamed(column), value])),
  );
  const labels = [...names.values()].map(keyOf);
  const isLabel = (column: string) =>
    table.rows.every((row) => labels.includes(keyOf(row[column] ?? '')));
  return {
    ...table,
    columns: table.columns.filter((each) => !labels[0] || !isLabel(each)).map(renamed),
    rows,
  };
}

/** Boxes that share no field, or two that have a great many, only lay a page out. */
export function holdsRecords({ columns, rows, headed }: Table): boolean {
  const isFilled = (column: string) =>
    rows.filter((row) => row[column]).length >= LEAST_FILLED * rows.length;
  const sparse = columns.filter((column) => !isFilled(column));
  const isSprawling =
    rows.length <= 2 && sparse.length > MOST_FIELDS_OF_A_PAIR / 2 && !headed.some(Boolean);
  return sparse.length < columns.length && !isSprawling;
}
