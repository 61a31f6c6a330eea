import { cpSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, run } from '../install';
import { copyDatabase } from '../sqlite';
import { readFacts } from './facts';
import { ACCOUNT, SEED } from './seed';

const VERSION = '5.130.6';
const HOME = cached('ghost', 'package');
const DATABASE = 'ghost.db';

/** It fetches avatars, embeds and icons, so it can reach no other program at all. */
const OFFLINE = `
const refuse = () => new Error('This instance stays on loopback.');
require('net').Socket.prototype.connect = function () {
  this.connecting = true;
  setImmediate(() => this.destroy(refuse()));
  return this;
};
require('dns').promises.lookup = () => Promise.reject(refuse());
`;

/** Settings and addresses are cached, and the browser would carry one goal's state into the next. */
const SERVER = `
async function reload() {
  const urls = require('./core/server/services/url');
  await require('./core/server/services/settings/settings-service').init();
  urls.softReset();
  urls.resources.reset();
  await urls.init();
  while (!urls.hasFinished()) await require('timers/promises').setTimeout(20);
}
const { prototype } = require('http').Server;
const emit = prototype.emit;
let forget = false;
prototype.emit = function (event, request, response) {
  if (event === 'request' && request.url === '/forget') {
    forget = true;
    return reload().then(() => response.end(), (error) => response.writeHead(500).end(error.stack));
  }
  if (event === 'request' && request.headers['sec-fetch-dest'] === 'document' && forget) {
    forget = false;
    response.setHeader('Clear-Site-Data', '"storage"');
  }
  if (event === 'request') {
    // Its pages would load news and pictures from its maker.
    response.setHeader('Content-Security-Policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:");
  }
  return emit.apply(this, arguments);
};
require('./core/boot')();`;

function configure(folder: string, port = 2368) {
  cpSync(join(HOME, 'content'), join(folder, 'content'), { recursive: true });
  const env = {
    // It checks for updates only in production and development.
    NODE_ENV: 'bench',
    url: `http://127.0.0.1:${port}`,
    server__port: `${port}`,
    paths__contentPath: join(folder, 'content'),
    database__client: 'sqlite3',
    database__connection__filename: join(folder, DATABASE),
    mail__transport: 'stub',
    privacy__useTinfoil: 'true',
    security__staffDeviceVerification: 'false',
  };
  return { cwd: HOME, env };
}

/** Also makes the seeded database. */
export async function install() {
  await installDebian('sqlite3', 'libsqlite3-dev', 'g++', 'make');
  // A dependency is a file inside its package, so it installs only as a project of its own.
  await cacheOnce('ghost', VERSION, async (folder) => {
    const npm = (line: string) => run(['npm', ...line.split(' ')], { cwd: HOME });
    mkdirSync(folder);
    await run(['npm', 'pack', `ghost@${VERSION}`], { cwd: folder });
    await run(['tar', 'xf', `ghost-${VERSION}.tgz`], { cwd: folder });
    await npm('pkg delete devDependencies');
    await npm('install --ignore-scripts --legacy-peer-deps --no-audit --no-fund');
    const headers = `--nodedir=${dirname(dirname(process.execPath))}`;
    await run(['npm', 'run', 'rebuild', '--', '--sqlite=/usr', headers], {
      cwd: join(HOME, 'node_modules/sqlite3'),
    });
  });
  await cacheOnce('ghost-data', VERSION + SEED, async (folder) => {
    const script = `require('./core/boot')({ server: false }).then(async () => {${SEED}})
      .then(() => process.exit(), (error) => { console.error(error); process.exit(1); });`;
    await run([process.execPath, '-e', OFFLINE + script], configure(folder));
  });
}

export async function start(folder: string): Promise<Running> {
  const database = join(folder, DATABASE);
  const seeded = join(folder, 'seeded.db');
  const port = await freePort();
  const url = (path = '/ghost/') => `http://127.0.0.1:${port}${path}`;
  const command = [process.execPath, '-e', OFFLINE + SERVER];
  await copyDatabase(cached('ghost-data', DATABASE), database);
  return {
    url,
    stop: await startServer(url('/ghost/api/admin/site/'), command, configure(folder, port)),
    async signIn(page) {
      await page.goto(url('/ghost/#/signin'));
      await page.locator('[name=identification]').fill(ACCOUNT.email);
      await page.locator('[name=password]').fill(ACCOUNT.password);
      await page.locator('[name=password]').press('Enter');
      await page.getByRole('link', { name: 'Tags' }).waitFor();
      // The session is in the database.
      await copyDatabase(database, seeded);
    },
    async reset() {
      await copyDatabase(seeded, database);
      const reply = await fetch(url('/forget'));
      if (!reply.ok) {
        throw new Error(`Ghost kept its caches: ${await reply.text()}`);
      }
    },
    facts: () => readFacts(database),
  };
}
