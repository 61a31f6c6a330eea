/** Readies a page's lists for questions: cards' fields get the names that their words and links give them. */
import type { Asking } from '../../language/asking';
import { contains, isWord, wordFor } from '../../language/lexicon';
import { OWN_NAMES } from '../../language/list-words';
import { countIn } from '../../language/quantities';
import { speaksOf } from '../../language/records';
import { keyOf, singular, terms } from '../../language/terms';
import { isParticiple } from '../../language/word-roots';
import type { DataRow } from '../../protocol/extraction';
import { GROUP, timesOf } from '../columns';
import { withBylines, withEmails, withStatus } from './card-fields';
import type { Table } from './finding';
import { sortsOfLink } from './link-facts';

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

/** "Open" for values such as "3 Open", and "feed" for "There are 2 feeds." */
function nameFromUnit(values: string[]): string | undefined {
  return theOne(values.map((value) => countIn(value)?.unit));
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

function nameFor(column: string, table: Table, { words }: Asking): string | undefined {
  const rows = table.rows.filter((row) => row[column]);
  const isNameless = column.startsWith(OWN_NAMES.column);
  const links = rows.map((row) => row[addressesOf(column)]);
  const sort = theOne(links.map((link) => sortsOfLink(link)[0]));
  // A class may say "title" of any link, and the first such column is the record's own.
  const isAsked =
    /\d$/.test(column) &&
    rows.some((row) => row[column] !== rows[0]?.[column]) &&
    words.some(({ term }) => speaksOf(sort, term));
  return (
    nameFromLine(column, table) ??
    nameFromNeighbour(column, table) ??
    nameFromUnit(rows.map((row) => row[column] ?? '')) ??
    ((isNameless || isAsked) && sort ? singular(sort) : undefined)
  );
}

/** The heading over a record is one more value of it, if every record has one. */
function withGroups(table: Table, { words }: Asking): Table {
  // Under "Today" and "Older", records are in no stage.
  const isByDay = table.rows.some((row) => contains('dayWord', row[GROUP] ?? ''));
  const said = words.find(({ term }) => !isByDay && isWord(singular(term), 'groupWord'))?.term;
  const name = singular(said ?? wordFor('groupWord'));
  const isTaken = table.columns.some((column) => keyOf(column) === name);
  const isNews = (row: DataRow) =>
    row[GROUP] && !table.columns.some((column) => row[column] === row[GROUP]);
  return !isTaken && table.rows[0] && table.rows.every(isNews)
    ? {
        ...table,
        columns: [...table.columns, name],
        rows: table.rows.map((row) => ({ ...row, [name]: row[GROUP] ?? '' })),
      }
    : table;
}

export function withNamedColumns(read: Table, asking: Asking): Table {
  const plain = withEmails(withStatus(withGroups(read, asking)));
  const table = withBylines(
    plain,
    plain.columns.map((column) => nameFor(column, plain, asking) ?? column),
  );
  const names = new Map<string, string>();
  for (const column of read.columns.filter((each) => !table.headed.includes(each))) {
    const name = nameFor(column, table, asking);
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
  // Each part of a form has labels of its own.
  const labels = columns.filter((column) => headed.includes(column));
  const isForm =
    rows.length > 1 &&
    labels.length > 1 &&
    labels.every((column) => rows.filter((row) => row[column]).length <= 1);
  return sparse.length < columns.length && !isSprawling && !isForm;
}
