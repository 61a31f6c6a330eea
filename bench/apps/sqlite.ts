import type { Facts } from './app';
import { run } from './install';

/** Runs SQL, or a dot command, with Debian's `sqlite3`. Returns the rows of its one query. */
export async function sqlite(file: string, input: string): Promise<Facts[]> {
  const json = await run(['sqlite3', '-bail', '-json', '-cmd', '.timeout 10000', file], { input });
  return JSON.parse(json.trim() || '[]');
}

/** Copies through SQLite's own locks, so that an application may have either file open. */
export async function copyDatabase(from: string, to: string) {
  await sqlite(from, `.backup '${to}'`);
}
