import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installPypi, run } from '../install';
import { copyDatabase, sqlite } from '../sqlite';
import { readFacts } from './facts';
import { accountsSql, CREATE_TABLES, LIBRARY_SQL, writeBooks } from './library';

const PACKAGE = 'calibreweb==0.6.27';
const PASSWORD = 'Correct-horse-9';
const CPS = cached('calibre-web', 'bin/cps');

const envIn = (folder: string) => ({
  PATH: process.env.PATH,
  HOME: folder,
  CALIBRE_DBPATH: folder,
  CACHE_DIRECTORY: folder,
});

/** Also makes the two empty databases, which takes seconds. */
export async function install() {
  await installPypi('calibre-web', PACKAGE);
  await cacheOnce('calibre-web-data', PACKAGE, async (folder) => {
    mkdirSync(join(folder, 'library'), { recursive: true });
    const options = { env: envIn(folder) };
    const python = cached('calibre-web', 'bin/python');
    await run([python, '-c', CREATE_TABLES, join(folder, 'library/metadata.db')], options);
    await run([CPS, '-s', `admin:${PASSWORD}`], options);
  });
}

export async function start(folder: string): Promise<Running> {
  cpSync(cached('calibre-web-data'), folder, { recursive: true });
  const library = join(folder, 'library');
  const books = join(library, 'metadata.db');
  const accounts = join(folder, 'app.db');
  const seededBooks = join(folder, 'seeded-books.db');
  const seededAccounts = join(folder, 'seeded-accounts.db');
  const port = await freePort();
  await sqlite(books, LIBRARY_SQL);
  await sqlite(accounts, `${accountsSql(library)} update settings set config_port = ${port};`);
  await copyDatabase(books, seededBooks);
  await copyDatabase(accounts, seededAccounts);
  writeBooks(library);

  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  const stop = await startServer(url('/login'), [CPS, '-i', '127.0.0.1'], { env: envIn(folder) });
  return {
    url,
    async signIn(page) {
      await page.goto(url('/login'));
      await page.getByLabel('Username').fill('admin');
      await page.getByLabel('Password').fill(PASSWORD);
      await page.getByRole('button', { name: 'Login' }).click();
      await page.getByText('Small Engines').waitFor();
      // The session is kept in this database.
      await copyDatabase(accounts, seededAccounts);
    },
    async reset() {
      await copyDatabase(seededBooks, books);
      await copyDatabase(seededAccounts, accounts);
      writeBooks(library);
    },
    facts: () => readFacts(books, accounts),
    stop,
  };
}
