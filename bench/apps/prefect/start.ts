import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, installDebian, installPypi } from '../install';
import { copyDatabase, queryFacts } from '../sqlite';

/** By the path of its API. They come in near twins. */
const SEED: Record<string, object[]> = {
  variables: [
    { name: 'batch_size', value: 200, tags: ['etl'] },
    { name: 'batch_size_max', value: 900 },
    { name: 'region', value: 'north' },
  ],
  work_pools: [
    { name: 'nightly', type: 'process', description: 'Runs after hours' },
    { name: 'nightly-gpu', type: 'process', concurrency_limit: 2 },
  ],
  'v2/concurrency_limits': [
    { name: 'warehouse', limit: 5 },
    { name: 'warehouse-eu', limit: 3 },
  ],
  flows: [{ name: 'load-orders' }, { name: 'load-orders-old' }],
};

const FACTS = {
  variable: 'SELECT name AS id, value, tags FROM variable',
  pool: `SELECT name AS id, coalesce(description, '') AS description, is_paused AS paused,
    concurrency_limit AS most FROM work_pool`,
  limit: 'SELECT name AS id, "limit" AS most, active FROM concurrency_limit_v2',
  flow: 'SELECT name AS id, tags FROM flow',
};

export async function install() {
  await installDebian('sqlite3');
  await installPypi('prefect', 'prefect==3.9.9');
}

export async function start(folder: string): Promise<Running> {
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  const env = {
    PATH: `${cached('prefect', 'bin')}:${process.env.PATH}`,
    HOME: folder,
    PREFECT_HOME: folder,
    PREFECT_API_URL: url('/api'),
    PREFECT_UI_STATIC_DIRECTORY: join(folder, 'ui'),
    PREFECT_SERVER_ANALYTICS_ENABLED: 'false',
    PREFECT_SERVER_UI_SHOW_PROMOTIONAL_CONTENT: 'false',
    DO_NOT_TRACK: '1',
  };
  const flags = ['--host', '127.0.0.1', '--port', `${port}`, '--no-services'];
  const command = [cached('prefect', 'bin/prefect'), 'server', 'start', ...flags];
  const stop = await startServer(url('/api/health'), command, { env, killSignal: 'SIGTERM' });
  for (const [path, records] of Object.entries(SEED)) {
    for (const record of records) {
      const headers = { 'content-type': 'application/json' };
      await fetch(url(`/api/${path}/`), { method: 'POST', headers, body: JSON.stringify(record) });
    }
  }
  const [database, seeded] = [join(folder, 'prefect.db'), join(folder, 'seeded.db')];
  await copyDatabase(database, seeded);
  return {
    url,
    stop,
    // It has no accounts.
    signIn: async () => {},
    reset: () => copyDatabase(seeded, database),
    facts: () => queryFacts(database, FACTS),
  };
}
