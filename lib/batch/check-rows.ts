import { boxesOf, unreadBox } from '../flows/boxes';
import { usesVariable } from '../language/template';
import type { BatchOptions } from '../protocol/batch';
import type { Problem } from '../protocol/errors';
import type { Flow } from '../protocol/flow';
import { LIMITS } from '../protocol/limits';
import { problem } from '../wording/problem';
import { ProblemError } from '../wording/word-problem';
import type { RowEntry } from './entry';
import { lookalikesAmong } from './lookalikes';
import type { BatchRow } from './read-rows';

const SPREADSHEET_ERROR = /^#(?:N\/A|\p{Lu}+(?:\/0)?[!?])$/u;
const SHORTENED_NUMBER = /^\d[.,]\d+E\+(?:1[1-9]|[2-9]\d)$/;
const CONTROL = /[^\P{Cc}\n\t]/u;
const LINES_NAMED = 10;

/** Throws for the first bad row that has yet to be entered, and names the lines of the others. */
export function checkRows(
  flow: Flow,
  rows: BatchRow[],
  earlier: RowEntry[],
  { file_name: file, as_is }: Pick<BatchOptions, 'file_name' | 'as_is'>,
): void {
  const entered = earlier.filter(({ status }) => status !== 'failed' && status !== 'left');
  const [known, present] = [entered, rows].map((some) => new Set(some.map(({ key }) => key)));
  // Another query, such as a language, may well be the same form.
  const formOf = (place = flow.url) => place.replace(/[?#].*/, '');
  const gone = entered.filter(
    ({ key, place }) => !present?.has(key) && formOf(place) === formOf(rows[0]?.place),
  );
  const lookalikeOf = lookalikesAmong(gone.map(({ content }) => content));
  const needed = Object.keys(flow.vars).filter((name) => picksTarget(flow, name));
  const boxes = boxesOf(flow);
  const odd = totalsAndNotes(rows, boxes);
  const doubtOf = (row: BatchRow) => {
    const { line, content } = row;
    const [column, value] = cellThat(row, SHORTENED_NUMBER) ?? [];
    if (column && value) {
      return problem('args.file/doubtful-digits', { file, line, column, value });
    }
    const was = lookalikeOf(content)?.join(', ');
    if (was !== undefined) {
      return problem('args.file/doubtful-spelling', { file, line, was });
    }
    return odd.includes(row) ? problem('args.file/doubtful-row', { file, line }) : undefined;
  };
  const [first, ...others] = rows
    .filter(({ key }) => !known?.has(key))
    .flatMap((row) => faultOf(row, { needed, boxes }, file) ?? (as_is ? [] : (doubtOf(row) ?? [])));
  if (first) {
    const lines = others.slice(0, LINES_NAMED).map(({ params }) => Number(params.line));
    const more = problem('note/more-bad-rows', { cause: first, lines, count: others.length });
    throw new ProblemError(others.length > 0 ? more : first);
  }
}

function cellThat({ vars }: BatchRow, pattern: RegExp) {
  return Object.entries(vars).find(([, value]) => pattern.test(value));
}

function faultOf(
  row: BatchRow,
  { needed, boxes }: { needed: string[]; boxes: BatchRow['vars'] },
  file: string,
): Problem | undefined {
  const { line, vars, secrets } = row;
  const [column, value] = cellThat(row, SPREADSHEET_ERROR) ?? [];
  if (column && value) {
    return problem('args.file/cell-error', { file, line, column, value });
  }
  const [garbled] = cellThat(row, CONTROL) ?? [];
  if (garbled) {
    return problem('args.file/cell-controls', { file, line, column: garbled });
  }
  const box = unreadBox(boxes, vars);
  if (box !== undefined) {
    const value = vars[box] ?? '';
    return problem('args.file/cell-not-yes-or-no', { file, line, column: box, value });
  }
  const empty = [...needed, ...Object.keys(secrets)].find((name) => !(vars[name] ?? secrets[name]));
  if (empty) {
    return problem('args.file/cell-names-nothing', { file, line, column: empty });
  }
  const most = LIMITS.goalCharacters;
  const isLong = Object.values(vars).join('').length > most;
  return isLong ? problem('args.file/row-too-long', { file, line, most }) : undefined;
}

/** The variable says which record to act on, and is typed nowhere. */
function picksTarget({ steps }: Flow, name: string): boolean {
  const uses = (text?: string) => text !== undefined && usesVariable(text, name);
  const picks = steps.some(({ target }) => [target?.name, ...(target?.near ?? [])].some(uses));
  return picks && !steps.some(({ value }) => uses(value));
}

/** The first or the last row, if it alone is more than half empty. */
function totalsAndNotes(rows: BatchRow[], boxes: BatchRow['vars']): BatchRow[] {
  const sparse = rows.filter(({ vars }) => {
    const values = Object.entries(vars).flatMap(([name, value]) =>
      Object.hasOwn(boxes, name) ? [] : value,
    );
    return values.filter((value) => value === '').length > values.length / 2;
  });
  const areAtEnds = sparse.every((row) => row === rows[0] || row === rows.at(-1));
  return areAtEnds && sparse.length < rows.length - 1 ? sparse : [];
}
