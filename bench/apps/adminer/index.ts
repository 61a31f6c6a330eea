import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { App, Facts, Running } from '../app';
import { installDebian } from '../install';
import { copyDatabase, queryFacts, sqlite } from '../sqlite';
import { goals } from './goals';
import { SEED } from './seed';

const PASSWORD = 'correct-horse-9';

/** SQLite has no passwords, so Adminer needs one of its own. Its update check is turned off. */
const INDEX = `<?php
// These would carry one goal's choice of format into the next.
unset($_COOKIE['adminer_import'], $_COOKIE['adminer_export']);
function adminer_object() {
  class Local extends Adminer {
    function login($login, $password) { return $password === '${PASSWORD}'; }
    function credentials() { return ['', '', '']; }
    function head() { echo script('verifyVersion = function () {};'); return true; }
  }
  return new Local;
}
include '/usr/share/adminer/adminer.php';
`;

async function start(folder: string): Promise<Running> {
  const seed = join(folder, 'seed.db');
  const database = join(folder, 'shop.db');
  await sqlite(seed, SEED);
  await copyDatabase(seed, database);
  writeFileSync(join(folder, 'index.php'), INDEX);
  const address = `127.0.0.1:${await freePort()}`;
  const origin = `http://${address}`;
  const ini = [`session.save_path=${folder}`, `upload_tmp_dir=${folder}`];
  const command = ['php', ...ini.flatMap((line) => ['-d', line]), '-S', address];
  return {
    stop: await startServer(origin, command, { cwd: folder }),
    // A path here is the rest of the query, such as `&select=orders`.
    url: (path = '') => `${origin}/?sqlite=&username=&db=shop.db${path}`,
    async signIn(page) {
      await page.goto(origin);
      await page.locator('[name="auth[driver]"]').selectOption('sqlite');
      await page.locator('[name="auth[password]"]').fill(PASSWORD);
      await page.locator('[name="auth[db]"]').fill('shop.db');
      await page.getByRole('button', { name: 'Login' }).click();
      await page.getByRole('link', { name: 'Create table' }).first().waitFor();
    },
    reset: () => copyDatabase(seed, database),
    facts: () => readFacts(database),
  };
}

/** `table/NAME` lists the columns, `index/NAME` is its SQL, and a cell is `TABLE/ID/COLUMN`. */
async function readFacts(database: string) {
  const objects = await sqlite(
    database,
    `SELECT type, name, sql, (SELECT group_concat(name) FROM pragma_table_info(m.name)) AS columns
     FROM sqlite_master m WHERE name NOT LIKE 'sqlite%'`,
  );
  const facts: Facts = {};
  const queries: Record<string, string> = {};
  for (const { type, name, sql = null, columns = null } of objects) {
    facts[`${type}/${name}`] = type === 'table' ? columns : sql;
    if (type === 'table') {
      queries[`${name}`] = `SELECT *, rowid AS id FROM "${name}"`;
    }
  }
  return { ...facts, ...(await queryFacts(database, queries)) };
}

export const app: App = {
  name: 'adminer',
  install: () => installDebian('adminer', 'php-cli', 'php-sqlite3', 'sqlite3'),
  start,
  goals,
  pages: [
    { name: 'database', at: '' },
    { name: 'rows', at: '&select=customers' },
    {
      name: 'search',
      at: '&select=products',
      prepare: (page) => page.getByRole('link', { name: 'Search', exact: true }).click(),
    },
    { name: 'edit a row', at: '&edit=customers&where[id]=2' },
    { name: 'SQL command', at: '&sql=' },
    { name: 'alter a table', at: '&create=products' },
    { name: 'export', at: '&dump=' },
  ],
};
