import { readDelimited } from '../../../lib/sheet/read-delimited';
import { columnOf } from '../../../lib/sheet/table';
import type { Item } from '../files/read-json';
import { badFile } from '../files/read-text';

export const QUERY_NAMES = ['query', 'q', 'question', 'prompt'];

/** The rows below the header, which may follow a title, as `{query, mode}`. */
export function csvItems(path: string, text: string): Item[] {
  if (text.trim() === '') {
    return [];
  }
  const table = readDelimited(text, { name: path, wanted: [...QUERY_NAMES, 'mode'] });
  const query = QUERY_NAMES.map((name) => columnOf(table, name, path)).find((at) => at >= 0);
  if (query === undefined) {
    throw badFile(
      path,
      'no column is headed "query". Add that header, or save a plain list of questions as .txt.',
    );
  }
  const mode = columnOf(table, 'mode', path);
  return table.rows.map(({ cells, line }) => ({
    value: { query: cells[query], mode: cells[mode] },
    place: `line ${line}`,
  }));
}
