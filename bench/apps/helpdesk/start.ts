import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, installPypi, run } from '../install';
import { copyDatabase } from '../sqlite';
import { readFacts } from './facts';
import { ACCOUNT, SEED } from './seed';
import { SERVER, SITE } from './site';

const PACKAGE = 'django-helpdesk==2.6.1';
const PYTHON = cached('helpdesk', 'bin/python');

/** Also makes the seeded database. */
export async function install() {
  await installDebian('sqlite3');
  await installPypi('helpdesk', PACKAGE);
  await cacheOnce('helpdesk-data', PACKAGE + SEED, async (folder) => {
    mkdirSync(folder);
    await run([PYTHON, '-'], { cwd: folder, input: SITE + SEED });
  });
}

export async function start(folder: string): Promise<Running> {
  const [database, signedIn] = [join(folder, 'site.db'), join(folder, 'seeded.db')];
  cpSync(cached('helpdesk-data', 'site.db'), database);
  writeFileSync(join(folder, 'serve.py'), SITE + SERVER);
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  return {
    url,
    stop: await startServer(url('/login/'), [PYTHON, 'serve.py', `${port}`], { cwd: folder }),
    async signIn(page) {
      await page.goto(url('/login/'));
      await page.locator('[name=username]').fill(ACCOUNT.name);
      await page.locator('[name=password]').fill(ACCOUNT.password);
      await page.locator('[name=password]').press('Enter');
      await page.getByText('Kitchen tap leaking').first().waitFor();
      // The session is in the database.
      await copyDatabase(database, signedIn);
    },
    reset: () => copyDatabase(signedIn, database),
    facts: () => readFacts(database),
  };
}
