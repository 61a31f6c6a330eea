import { type DataRow, withColumns } from '../../../protocol/extraction';

export interface ColumnEdit {
  name: string;
  isKept: boolean;
}

/** By the name that the page gave each column. */
export type ColumnEdits = ReadonlyMap<string, ColumnEdit>;

export interface Table {
  columns: string[];
  rows: DataRow[];
}

export function editOf(edits: ColumnEdits, column: string): ColumnEdit {
  return edits.get(column) ?? { name: column, isKept: true };
}

/** A name that was emptied is the page's again. */
export function keptColumns(columns: string[], edits: ColumnEdits) {
  return columns
    .filter((column) => editOf(edits, column).isKept)
    .map((column) => ({ column, name: editOf(edits, column).name.trim() || column }));
}

/** Why these columns cannot make a file, if they cannot. */
export function faultOf(columns: string[], edits: ColumnEdits): string | undefined {
  const names = keptColumns(columns, edits).map(({ name }) => name);
  const twin = names.find((name, at) => names.indexOf(name) < at);
  if (twin !== undefined) {
    return `Two columns are named "${twin}". Rename or drop one.`;
  }
  return names.length === 0 ? 'Keep at least one column.' : undefined;
}

export function edited({ columns, rows }: Table, edits: ColumnEdits): Table {
  const kept = keptColumns(columns, edits);
  return {
    columns: kept.map(({ name }) => name),
    rows: rows
      .map((row) => withColumns(row, columns))
      .map((row) => Object.fromEntries(kept.map(({ column, name }) => [name, row[column] ?? '']))),
  };
}
