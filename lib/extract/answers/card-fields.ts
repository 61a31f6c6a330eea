/** The fields that cards have in their lines and badges, as columns. */
import { fieldsOfLine } from '../../language/bylines';
import { contains, says, wordFor } from '../../language/lexicon';
import { keyOf } from '../../language/terms';
import type { DataRow } from '../../protocol/extraction';
import type { Table } from './finding';
import { aliasesOf } from './labels';

/** A line such as "#5 opened on 3 May by Ann" holds several fields, if each card that has the line has them. */
export function withBylines(table: Table, names: string[]): Table {
  const lines = table.columns.filter((column) => !table.headed.includes(column));
  const taken = names.map(keyOf);
  const rows = table.rows.map((row) => ({ ...row }));
  const added = lines.flatMap((column) => {
    const filled = rows.filter((row) => row[column]);
    const facts = filled.map((row) => fieldsOfLine(row[column] ?? ''));
    const shared = (filled.length > 1 ? (facts[0] ?? []) : []).filter(
      ({ label }) =>
        !taken.includes(keyOf(label)) &&
        facts.every((own) => own.filter((each) => each.label === label).length === 1),
    );
    for (const { label } of shared) {
      taken.push(keyOf(label));
      filled.forEach((row, at) => {
        row[label] = facts[at]?.find((each) => each.label === label)?.text ?? '';
      });
    }
    return shared.map(({ label }) => label);
  });
  return { ...table, columns: [...table.columns, ...added], rows };
}

/** A card's badge may have a class for each state, and so be a field of its own for each. */
export function withStatus(table: Table): Table {
  const { columns, headed, rows } = table;
  const name = wordFor('stateField');
  const badges = columns.filter(
    (column) =>
      !headed.includes(column) &&
      rows.some((row) => row[column]) &&
      rows.every((row) => !row[column] || says('knownState', row[column])),
  );
  const ownOf = (row: DataRow) => badges.flatMap((column) => row[column] || []);
  return rows[1] &&
    rows.every((row) => ownOf(row).length === 1) &&
    !columns.some((column) => contains('stateField', column))
    ? {
        ...table,
        columns: [...columns.filter((column) => !badges.includes(column)), name],
        rows: rows.map((row) => ({ ...row, [name]: ownOf(row).join() })),
      }
    : table;
}

/** "Ann Adler <ann@example.com>" in the first column is a name and an email address. */
export function withEmails(table: Table): Table {
  const { columns, rows } = table;
  const name = wordFor('personColumn');
  const emails = rows.map((row) => aliasesOf(row[columns[0] ?? ''] ?? '')[1] ?? '');
  return emails.some((each) => each.includes('@')) &&
    !columns.some((each) => keyOf(each).includes(name))
    ? {
        ...table,
        columns: [...columns, name],
        rows: rows.map((row, at) => ({ ...row, [name]: emails[at] ?? '' })),
      }
    : table;
}
