import { cpSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { replaceWithCopy } from '../files';
import { cached, cacheOnce, installDebian, installPypi, run } from '../install';
import { copyDatabase } from '../sqlite';
import { CORE, QUEUE, readFacts, WEB } from './facts';
import { ACCOUNT, SEED } from './seed';
import { SERVER, SITE } from './site';

const PACKAGES = [
  'mailman==3.3.10',
  'postorius==1.3.13',
  'django-allauth==65.3.1',
  'SQLAlchemy==2.0.36',
];
const PYTHON = cached('postorius', 'bin/python');
const DATA = cached('postorius-data');

/** Also makes the seeded databases. */
export async function install() {
  await installDebian('sqlite3');
  await installPypi('postorius', ...PACKAGES);
  await cacheOnce('postorius-data', PACKAGES + SEED, async (folder) => {
    mkdirSync(folder);
    await run([PYTHON, '-c', SITE + SEED], { cwd: folder });
  });
}

export async function start(folder: string): Promise<Running> {
  const [core, web, signedIn] = [join(folder, CORE), join(folder, WEB), join(folder, 'seeded.db')];
  cpSync(DATA, folder, { recursive: true });
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  const command = [PYTHON, '-c', SITE + SERVER, `${port}`];
  return {
    url,
    stop: await startServer(url('/accounts/login/'), command, { cwd: folder }),
    async signIn(page) {
      await page.goto(url('/accounts/login/'));
      await page.locator('[name=login]').fill(ACCOUNT.name);
      await page.locator('[name=password]').fill(ACCOUNT.password);
      await page.locator('[name=password]').press('Enter');
      await page.getByText('Rehearsals and concerts').waitFor();
      // The session is in the database.
      await copyDatabase(web, signedIn);
    },
    async reset() {
      await copyDatabase(signedIn, web);
      await copyDatabase(join(DATA, CORE), core);
      for (const mail of ['var/messages', QUEUE]) {
        await replaceWithCopy(join(DATA, mail), join(folder, mail));
      }
    },
    facts: () => readFacts(folder),
  };
}
