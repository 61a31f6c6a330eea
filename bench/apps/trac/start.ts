import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, installPypi, run } from '../install';
import { copyDatabase, sqlite } from '../sqlite';
import { readFacts } from './facts';
import { SEED, SETTINGS } from './seed';

/** Trac needs `pkg_resources`, which later versions of setuptools lack. */
const PACKAGES = ['Trac==1.6', 'Jinja2==3.1.6', 'setuptools==75.8.0'];
const PASSWORD = 'correct-horse-9';

/** Also makes the empty project, which takes seconds. */
export async function install() {
  await installDebian('sqlite3');
  await installPypi('trac', ...PACKAGES);
  await cacheOnce('trac-data', PACKAGES.join(' ') + SETTINGS, async (folder) => {
    mkdirSync(folder);
    const settings = join(folder, 'settings.ini');
    writeFileSync(settings, SETTINGS);
    const admin = [cached('trac', 'bin/trac-admin'), join(folder, 'project')];
    await run([...admin, 'initenv', 'Harbour Kiosk', 'sqlite:db/trac.db', `--config=${settings}`]);
  });
}

export async function start(folder: string): Promise<Running> {
  const project = join(folder, 'project');
  cpSync(cached('trac-data', 'project'), project, { recursive: true });
  const database = join(project, 'db/trac.db');
  const seeded = join(folder, 'seeded.db');
  await sqlite(database, SEED);
  await copyDatabase(database, seeded);
  const ini = join(project, 'conf/trac.ini');
  const seededIni = readFileSync(ini, 'utf8');
  const passwords = join(folder, 'htpasswd');
  writeFileSync(passwords, `ann:{SHA}${createHash('sha1').update(PASSWORD).digest('base64')}\n`);

  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  const tracd = [cached('trac', 'bin/tracd'), '--hostname=127.0.0.1', `--port=${port}`];
  const command = [...tracd, '--single-env', `--basic-auth=*,${passwords},trac`, project];
  return {
    url,
    stop: await startServer(url(), command, { env: { PATH: process.env.PATH, HOME: folder } }),
    async signIn(page) {
      // Trac asks for the password at this one address, and then goes by its cookie.
      await page.setExtraHTTPHeaders({ Authorization: `Basic ${btoa(`ann:${PASSWORD}`)}` });
      await page.goto(url('/login'));
      await page.getByRole('button', { name: 'Logout' }).waitFor();
      await copyDatabase(database, seeded);
    },
    async reset() {
      await copyDatabase(seeded, database);
      rmSync(join(project, 'files'), { recursive: true, force: true });
      // Trac loads the whole project again when this file is touched.
      if (readFileSync(ini, 'utf8') !== seededIni) {
        writeFileSync(ini, seededIni);
      }
    },
    facts: () => readFacts(database, ini),
  };
}
