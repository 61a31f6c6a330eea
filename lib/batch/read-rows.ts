import { boxesOf } from '../flows/boxes';
import { inputsOf } from '../flows/inputs';
import { readYesOrNo, yesOrNo } from '../language/yes-no';
import { type BatchOptions, MOST_ROWS } from '../protocol/batch';
import type { Flow } from '../protocol/flow';
import { columnOf, type Table } from '../sheet/table';
import { ProblemError } from '../wording/word-problem';
import { rowKeys } from './journal';

export interface BatchRow {
  line: number;
  key: string;
  /** What `key` is made of: the values in the order of the flow's variables, whatever those are called. */
  content: string[];
  /** The start page, if it is not the flow's own. It is part of `key` too. */
  place?: string;
  vars: Record<string, string>;
  secrets: Record<string, string>;
}

export type RowSource = Pick<BatchOptions, 'file_name' | 'columns' | 'vars' | 'url'> & {
  table: Table;
  secrets?: Record<string, string>;
};
type Described = Parameters<typeof inputsOf>[0] & Pick<Flow, 'url' | 'steps'>;

/** The headers to look for in a file. */
export function wantedHeaders(flow: Described, columns: Record<string, string> = {}): string[] {
  const { vars, secrets } = inputsOf(flow);
  return [...vars, ...secrets].map((name) => headerOf(name, columns));
}

function headerOf(name: string, columns: Record<string, string>): string {
  return (Object.hasOwn(columns, name) && columns[name]) || name;
}

/** The column of each of these names that has one. */
export function columnsOf(names: string[], { table, file_name: file, columns }: RowSource) {
  const found = names.map(
    (name) => [name, columnOf(table, headerOf(name, columns), file)] as const,
  );
  return new Map(found.filter(([, at]) => at >= 0));
}

/** Throws unless every value that the flow needs has one source: a column, or one value for all rows. A box needs none. */
export function checkColumns(flow: Described, source: RowSource): void {
  const { table, file_name: file } = source;
  const { vars, secrets } = inputsOf(flow);
  const names = [...vars, ...secrets];
  const forAll = Object.keys({ ...source.vars, ...source.secrets });
  const stray = Object.keys({ ...source.columns, ...source.vars }).find((n) => !names.includes(n));
  if (stray !== undefined) {
    throw new ProblemError('args.invalid/not-a-variable', { name: stray, names });
  }
  if (table.rows.length > MOST_ROWS) {
    throw new ProblemError('args.file/too-many-rows', { file, most: MOST_ROWS });
  }
  const found = columnsOf(names, source);
  const supplied = [...found.keys(), ...forAll, ...Object.keys(boxesOf(flow))];
  const missing = vars.filter((name) => !supplied.includes(name));
  if (missing.length > 0 && table.columns.length > 0) {
    const headers = missing.map((name) => headerOf(name, source.columns));
    const columns = table.columns.filter(Boolean);
    throw new ProblemError('args.file/missing-columns', { file, names: headers, columns });
  }
  if (table.rows.length === 0) {
    throw new ProblemError('args.file/no-rows', { file });
  }
  const twice = forAll.find((name) => found.has(name));
  if (twice !== undefined) {
    throw new ProblemError('args.invalid/column-and-value', { file, name: twice });
  }
  if (!vars.some((name) => found.has(name))) {
    throw new ProblemError('args.invalid/takes-no-rows');
  }
}

/** Other columns and secrets are no part of a row's key, so a note beside it changes nothing. */
export function readRows(flow: Described, source: RowSource): BatchRow[] {
  const inputs = inputsOf(flow);
  const [varsAt, secretsAt] = [columnsOf(inputs.vars, source), columnsOf(inputs.secrets, source)];
  const place = source.url === flow.url ? undefined : source.url;
  const boxes = Object.entries(boxesOf(flow)).filter(([name]) => inputs.vars.includes(name));
  const rows = source.table.rows.map(({ line, cells }) => {
    const valuesAt = (columns: Map<string, number>) =>
      Object.fromEntries([...columns].map(([name, at]) => [name, cells[at]?.trim() ?? '']));
    const vars = { ...source.vars, ...valuesAt(varsAt) };
    // A row is the same row however its yes is spelled.
    for (const [name, recorded] of boxes) {
      const said = Object.hasOwn(vars, name) ? (vars[name] ?? '') : recorded;
      const on = readYesOrNo(said);
      vars[name] = on === undefined ? said : yesOrNo(on);
    }
    const content = inputs.vars.map((name) => vars[name]?.normalize() ?? '');
    return { line, content, place, vars, secrets: { ...valuesAt(secretsAt), ...source.secrets } };
  });
  const keys = rowKeys(rows.map(({ content }) => (place ? [content, place] : content)));
  return rows.map((row, at) => ({ ...row, key: keys[at] ?? '' }));
}

/** The table as it may be stored. */
export function withoutSecrets(flow: Described, source: RowSource): Table {
  const hidden = [...columnsOf(inputsOf(flow).secrets, source).values()];
  const rows = source.table.rows.map(({ line, cells }) => ({
    line,
    cells: cells.map((cell, at) => (hidden.includes(at) ? '' : cell)),
  }));
  return { columns: source.table.columns, rows };
}
