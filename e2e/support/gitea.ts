import { execFile } from 'node:child_process';
import { chownSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { cached } from '../../bench/apps/install';
import { findProgram } from '../../host/launch/find-browser.mjs';
import { removeFolder, temporaryFolder } from './browser';
import { freePort, startServer } from './local-server';
import { requireInstalled } from './prerequisite';

/** Where `npm run apps` puts it. */
export const CACHED_GITEA = cached('gitea', 'bin/gitea');

const NOBODY = 65534;
const ACCOUNT = { username: 'tester', password: 'correct-horse-9', email: 'tester@example.test' };

const settings = (port: number) => `
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = ${port}
ROOT_URL = http://127.0.0.1:${port}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
[security]
INSTALL_LOCK = true
PASSWORD_HASH_ALGO = pbkdf2_v1
[cache]
ITEM_TTL = -1
[cron.update_checker]
ENABLED = false
[picture]
DISABLE_GRAVATAR = true
[repository]
DISABLE_MIGRATIONS = true
[indexer]
ISSUE_INDEXER_TYPE = db
`;

/** A new Gitea for a test, which is skipped if there is none to start. */
export async function startGitea() {
  const program = requireInstalled(
    process.env.GITEA_PATH || findProgram('gitea') || [CACHED_GITEA].find(existsSync),
    'This test needs Gitea: run `npm run apps -- --install gitea`, or set GITEA_PATH.',
  );
  const folder = temporaryFolder();
  const gitea = await serveGitea(program, folder).catch((error) => {
    removeFolder(folder);
    throw error;
  });
  return { ...gitea, stop: () => gitea.stop().then(() => removeFolder(folder)) };
}

/** Gitea with one account, its administrator. `api` asks it what really changed. */
export async function serveGitea(program: string, folder: string) {
  const port = await freePort();
  const origin = `http://127.0.0.1:${port}`;
  mkdirSync(join(folder, 'custom/conf'), { recursive: true });
  writeFileSync(join(folder, 'custom/conf/app.ini'), settings(port));

  const PATH = `${dirname(program)}${delimiter}${process.env.PATH}`;
  const { USER, ...ids } = unprivilegedOwner(folder);
  const options = { ...ids, cwd: folder, env: { PATH, USER, HOME: folder } };
  const stop = await startServer(origin, [program, '-w', folder, 'web'], options);
  const account = Object.entries(ACCOUNT).flatMap(([name, value]) => [`--${name}`, value]);
  const create = ['admin', 'user', 'create', ...account, '--admin', '--must-change-password=false'];
  await promisify(execFile)(program, ['-w', folder, ...create], options).catch(async (error) => {
    await stop();
    throw error;
  });

  async function api(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const authorization = `Basic ${btoa(`${ACCOUNT.username}:${ACCOUNT.password}`)}`;
    const headers = { authorization, 'content-type': 'application/json' };
    const request = { method, headers, body: JSON.stringify(body) };
    const response = await fetch(`${origin}/api/v1${path}`, request);
    if (!response.ok) {
      throw new Error(`${method} ${path}: ${response.status} ${await response.text()}`);
    }
    return response.status === 204 ? undefined : response.json();
  }

  return { ...ACCOUNT, url: (path = '/') => origin + path, api, stop };
}

/** Gitea refuses to run as root. */
function unprivilegedOwner(folder: string) {
  if (process.getuid?.() !== 0) {
    return { USER: process.env.USER };
  }
  for (const path of ['', 'custom', 'custom/conf', 'custom/conf/app.ini']) {
    chownSync(join(folder, path), NOBODY, NOBODY);
  }
  return { USER: 'nobody', uid: NOBODY, gid: NOBODY };
}
