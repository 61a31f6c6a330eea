import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, installPypi, run } from '../install';
import { copyDatabase } from '../sqlite';
import { readFacts } from './facts';
import { ACCOUNT, SEED } from './seed';

const PACKAGE = 'pretalx==2025.2.2';
const PYTHON = cached('pretalx', 'bin/python');
const DATABASE = 'db.sqlite3';

/** Some forms make it fetch an avatar or look up a domain, so it can reach no other program at all. */
const SERVER = `
import os, sys
def refuse(event, _):
    if event in ('socket.connect', 'socket.getaddrinfo', 'socket.gethostbyname'):
        raise OSError('This instance stays on loopback.')
sys.addaudithook(refuse)

from django.conf import settings
from django.core.servers.basehttp import run
from pretalx.wsgi import application
settings.EMAIL_BACKEND = 'django.core.mail.backends.dummy.EmailBackend'

def app(request, respond):
    # The browser would carry one goal's open sidebar into the next.
    if request.get('HTTP_SEC_FETCH_DEST') == 'document' and os.path.exists('forget'):
        os.remove('forget')
        return application(request, lambda status, headers: respond(status, headers + [('Clear-Site-Data', '"storage"')]))
    return application(request, respond)

run('127.0.0.1', int(sys.argv[1]), app, threading=True)
`;

const optionsIn = (folder: string, more = {}) => ({
  cwd: folder,
  env: {
    ...process.env,
    PRETALX_DATA_DIR: folder,
    PRETALX_FILESYSTEM_STATIC: cached('pretalx-static', 'static'),
    ...more,
  },
});

/** Also builds its scripts, and makes the seeded database. */
export async function install() {
  const manage = (folder: string, ...args: string[]) =>
    run([PYTHON, '-m', 'pretalx', ...args], optionsIn(folder));
  await installDebian('sqlite3', 'gettext');
  await installPypi('pretalx', PACKAGE);
  await cacheOnce('pretalx-static', PACKAGE, async (folder) => {
    mkdirSync(folder);
    await manage(folder, 'rebuild');
  });
  await cacheOnce('pretalx-data', PACKAGE + SEED, async (folder) => {
    mkdirSync(folder);
    await manage(folder, 'migrate');
    await run([PYTHON, '-c', `import pretalx.wsgi${SEED}`], optionsIn(folder));
  });
}

export async function start(folder: string): Promise<Running> {
  const database = join(folder, DATABASE);
  const seeded = join(folder, 'seeded.sqlite3');
  await copyDatabase(cached('pretalx-data', DATABASE), seeded);
  const reset = async () => {
    writeFileSync(join(folder, 'forget'), '');
    await copyDatabase(seeded, database);
  };
  await reset();
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  const options = optionsIn(folder, { PRETALX_SITE_URL: url('') });
  return {
    url,
    stop: await startServer(url('/orga/login/'), [PYTHON, '-c', SERVER, `${port}`], options),
    async signIn(page) {
      await page.goto(url('/orga/login/'));
      await page.locator('[name=login_email]').fill(ACCOUNT.email);
      await page.locator('[name=login_password]').fill(ACCOUNT.password);
      await page.locator('[name=login_password]').press('Enter');
      await page.waitForURL('**/orga/event/');
      // The session is in the database.
      await copyDatabase(database, seeded);
    },
    reset,
    facts: () => readFacts(database),
  };
}
