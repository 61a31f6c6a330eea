import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { replaceWithCopy } from '../files';
import { cached, cacheOnce, installDebian, run } from '../install';
import { copyDatabase } from '../sqlite';
import { readFacts } from './facts';
import { ACCOUNT, SEED } from './seed';

const HOME = '/usr/share/request-tracker5';
const DATABASE = 'rt.sqlite3';

/** A worker serves one connection at a time, and the browser keeps several open. */
const SERVER = [`${HOME}/libexec/rt-server`, '--host', '127.0.0.1', '--max-workers', '8'];

/** Writes its settings, in place of the machine's own. Mail goes nowhere, and no page frames the maker's news. */
function configure(folder: string, port = 80) {
  const file = join(folder, 'site.pm');
  mkdirSync(join(folder, 'sessions'), { recursive: true });
  writeFileSync(
    file,
    `Set($rtname, 'Harbour Desk'); Set($Organization, 'example.test'); Set($Timezone, 'UTC');
    Set($WebDomain, '127.0.0.1'); Set($WebPort, ${port});
    Set($DatabaseType, 'SQLite'); Set($DatabaseName, '${join(folder, DATABASE)}');
    Set($MailCommand, sub { 1 }); Set($CorrespondAddress, 'desk@example.test');
    Set($CommentAddress, 'notes@example.test'); Set($LogToSyslog, undef); Set($LogToSTDERR, 'error');
    Set(%GnuPG, Enable => 0); Set(%SMIME, Enable => 0); Set($ShowRTPortal, 0);
    $RT::MasonDataDir = '${folder}/mason'; $RT::MasonSessionDir = '${folder}/sessions';`,
  );
  return {
    cwd: folder,
    env: { ...process.env, RT_SITE_CONFIG: file, RT_SITE_CONFIG_DIR: join(folder, 'none') },
  };
}

/** Also makes the seeded database. */
export async function install() {
  await installDebian('request-tracker5', 'rt5-db-sqlite', 'rt5-standalone', 'sqlite3');
  await cacheOnce('request-tracker-data', SEED, async (folder) => {
    const options = configure(folder);
    await run(['/usr/sbin/rt-setup-database-5', '--action', 'init', '--skip-create'], options);
    await run(['perl', `-I${HOME}/lib`, '-e', SEED], options);
  });
}

export async function start(folder: string): Promise<Running> {
  const database = join(folder, DATABASE);
  const restore = () => copyDatabase(cached('request-tracker-data', DATABASE), database);
  const sessions = join(folder, 'sessions');
  const signedIn = join(folder, 'signed-in');
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  const options = { ...configure(folder, port), killSignal: 'SIGTERM' as const };
  await restore();
  mkdirSync(signedIn);
  return {
    url,
    stop: await startServer(url(), [...SERVER, '--port', `${port}`], options),
    async signIn(page) {
      await page.goto(url());
      await page.locator('[name=user]').fill(ACCOUNT.name);
      await page.locator('[name=pass]').fill(ACCOUNT.password);
      await page.locator('[name=pass]').press('Enter');
      await page.getByText('Logged in as').waitFor();
      await replaceWithCopy(sessions, signedIn);
    },
    async reset() {
      await restore();
      // A session remembers the last search, and the list of queues.
      await replaceWithCopy(signedIn, sessions);
    },
    facts: () => readFacts(database),
  };
}
