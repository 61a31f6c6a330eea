import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, run } from '../install';
import { copyDatabase } from '../sqlite';
import { readFacts } from './facts';
import { ACCOUNT, SEED } from './seed';

const PACKAGES = ['tryton-server', 'tryton-sao', 'tryton-proteus', 'tryton-modules-sale'];
const DATABASE = 'office.sqlite';
const PYTHON = '/usr/bin/python3';
const [EMPTY, DATA] = [cached('tryton'), cached('tryton-data')];

const SERVER = `
import logging, sys, threading
from trytond.cache import Cache
from trytond.pool import Pool
from trytond.wsgi import app
from werkzeug.serving import run_simple

def refuse(event, args):
    if event == 'socket.connect':
        raise OSError('This instance connects to nothing.')
sys.addaudithook(refuse)
logging.getLogger('werkzeug').setLevel(logging.ERROR)
Pool.start()
Pool('office').init()

# Requests take turns, or SQLite would make them wait for its locks.
turn = threading.Lock()
def site(request, respond):
    if request['PATH_INFO'] != '/forget':
        with turn:
            return app(request, respond)
    Cache._instances['res_user.get_preferences']._clear('office')
    respond('204 No Content', [])
    return []
run_simple('127.0.0.1', int(sys.argv[1]), site, threaded=True)
`;

const optionsFor = (folder: string, more = {}) => ({
  cwd: folder,
  env: {
    TRYTOND_DATABASE__PATH: folder,
    TRYTOND_WEB__ROOT: '/usr/share/tryton-sao/www',
    // After five idle minutes, it would ask for the password again.
    TRYTOND_SESSION__TIMEOUT: '86400',
    ...more,
  },
});

/** Also makes the seeded database. */
export async function install() {
  await installDebian('sqlite3', ...PACKAGES);
  await cacheOnce('tryton', `${PACKAGES}`, async (folder) => {
    mkdirSync(folder);
    writeFileSync(join(folder, DATABASE), '');
    writeFileSync(join(folder, 'password'), ACCOUNT.password);
    const flags = '-d office -u sale --activate-dependencies --email admin@example.com'.split(' ');
    await run(
      ['/usr/bin/trytond-admin', ...flags],
      optionsFor(folder, { TRYTONPASSFILE: 'password' }),
    );
  });
  await cacheOnce('tryton-data', PACKAGES + SEED, async (folder) => {
    mkdirSync(folder);
    cpSync(join(EMPTY, DATABASE), join(folder, DATABASE));
    await run([PYTHON, '-'], { ...optionsFor(folder), input: SEED });
  });
}

export async function start(folder: string): Promise<Running> {
  const [database, signedIn] = [join(folder, DATABASE), join(folder, 'seeded.db')];
  cpSync(join(DATA, DATABASE), database);
  writeFileSync(join(folder, 'serve.py'), SERVER);
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  return {
    url,
    stop: await startServer(url(), [PYTHON, 'serve.py', `${port}`], optionsFor(folder)),
    async signIn(page) {
      await page.goto(url());
      await page.locator('input#database[readonly]').waitFor();
      await page.locator('#login').fill(ACCOUNT.name);
      await page.locator('#login').press('Enter');
      await page.locator('[type=password]').fill(ACCOUNT.password);
      await page.locator('[type=password]').press('Enter');
      await page.locator('#menu').getByText('Sales').waitFor();
      // The session is in the database.
      await copyDatabase(database, signedIn);
    },
    async reset() {
      await copyDatabase(signedIn, database);
      await fetch(url('/forget'));
    },
    facts: () => readFacts(database),
  };
}
