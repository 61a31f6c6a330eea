import type { Facts } from './app';
import { recordFacts } from './facts';
import { run } from './install';

const SEPARATOR = '----';

/** Runs SQL, or a dot command, with Debian's `sqlite3`. Returns the rows of its one query. */
export async function sqlite(file: string, input: string): Promise<Facts[]> {
  return rowsOf(await runSql(file, input));
}

/** Copies through SQLite's own locks, so that an application may have either file open. */
export async function copyDatabase(from: string, to: string) {
  await sqlite(from, `.backup '${to}'`);
}

/** Each query gives an `id` and some fields, which become the facts `PREFIX/ID/FIELD`. */
export async function queryFacts(file: string, queries: Record<string, string>): Promise<Facts> {
  // One process reads them all at one moment. A query with no rows prints nothing.
  const script = Object.values(queries).map((query) => `${query};\n.print ${SEPARATOR}\n`);
  const outputs = (await runSql(file, `BEGIN;\n${script.join('')}`)).split(`${SEPARATOR}\n`);
  const facts = Object.keys(queries).map((prefix, at) => recordFacts(prefix, rowsOf(outputs[at])));
  return Object.assign({}, ...facts);
}

function runSql(file: string, input: string) {
  return run(['sqlite3', '-bail', '-json', '-cmd', '.timeout 10000', file], { input });
}

function rowsOf(json = ''): Facts[] {
  return JSON.parse(json.trim() || '[]');
}
