import { createHash, randomUUID } from 'node:crypto';
import {
  accessSync,
  constants,
  copyFileSync,
  mkdirSync,
  readFileSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { App, Running } from '../app';
import { cached, cacheOnce, installDebian, run } from '../install';
import { copyDatabase, sqlite } from '../sqlite';
import { readFacts } from './facts';
import { goals } from './goals';

const REDMINE = '/usr/share/redmine';
const SEED = fileURLToPath(new URL('seed.rb', import.meta.url));
const PASSWORD = 'correct-horse-9';
const ISSUES = '/projects/move/issues?set_filter=1';

/** Makes `folder` an instance of Debian's Redmine, and returns the options that run it. */
function makeInstance(folder: string) {
  for (const name of ['config', 'files', 'log', 'public', 'tmp']) {
    mkdirSync(join(folder, name), { recursive: true });
  }
  const database = `{adapter: sqlite3, database: "${folder}/redmine.db", timeout: 10000}`;
  writeFileSync(join(folder, 'config/database.yml'), `production: ${database}`);
  writeFileSync(join(folder, 'config/secret_key.txt'), randomUUID());
  // An instance is named by its path from Redmine's `instances` folder.
  const own = { RAILS_ENV: 'production', REDMINE_INSTANCE: `../../../..${folder}` };
  return { cwd: REDMINE, env: { PATH: '/usr/bin:/bin', LANG: 'C.UTF-8', HOME: folder, ...own } };
}

async function install() {
  await installDebian('redmine', 'redmine-sqlite', 'ruby-webrick', 'sqlite3');
  try {
    // Its Gemfile loads the SQLite driver only if it can read this.
    accessSync(join(REDMINE, 'config/database.yml'), constants.R_OK);
  } catch {
    throw new Error("Debian's Redmine runs only for root and for the group www-data.");
  }
  const version = await run(['dpkg-query', '-W', 'redmine']);
  const key = createHash('sha256').update(version).update(readFileSync(SEED)).digest('hex');
  await cacheOnce('redmine-seed', key, async (folder) => {
    const { cwd, env } = makeInstance(folder);
    await run(['ruby', 'bin/rails', 'runner', SEED], { cwd, env: { ...env, PASSWORD } });
  });
}

async function start(folder: string): Promise<Running> {
  const { cwd, env } = makeInstance(folder);
  const seed = join(folder, 'seed.db');
  const database = join(folder, 'redmine.db');
  copyFileSync(cached('redmine-seed', 'redmine.db'), seed);
  copyFileSync(seed, database);
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  // WEBrick is not in the Gemfile.
  const RUBYLIB = dirname(await run(['gem', 'which', 'webrick'], { env }));
  const flags = ['-u', 'webrick', '-b', '127.0.0.1', '-p', `${port}`, '-P', join(folder, 'pid')];
  const options = { cwd, env: { ...env, RUBYLIB, RAILS_SERVE_STATIC_FILES: '1' } };
  return {
    stop: await startServer(url('/login'), ['ruby', 'bin/rails', 'server', ...flags], options),
    url,
    async signIn(page) {
      await page.goto(url('/login'));
      await page.locator('#username').fill('admin');
      await page.locator('#password').fill(PASSWORD);
      await page.getByRole('button', { name: 'Login' }).click();
      await page.getByRole('link', { name: 'Sign out' }).waitFor();
    },
    async reset() {
      // The browser's session is one of the tokens.
      await sqlite(
        seed,
        `ATTACH '${database}' AS live; REPLACE INTO tokens SELECT * FROM live.tokens;`,
      );
      await copyDatabase(seed, database);
    },
    facts: () => readFacts(database),
  };
}

export const app: App = {
  name: 'redmine',
  install,
  start,
  goals,
  pages: [
    { name: 'overview', at: '/projects/move' },
    { name: 'issues', at: ISSUES },
    {
      name: 'context menu',
      at: ISSUES,
      async prepare(page) {
        await page.locator('#issue-3 td.status').click({ button: 'right' });
        await page.locator('#context-menu').getByText('Priority').waitFor();
      },
    },
    { name: 'issue', at: '/issues/1' },
    { name: 'new issue', at: '/projects/move/issues/new' },
    { name: 'spent time', at: '/projects/move/time_entries?set_filter=1' },
    { name: 'members', at: '/projects/move/settings/members' },
  ],
};
