import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Facts } from './app';
import { recordFacts } from './facts';
import { run } from './install';

/** PostgreSQL refuses to run as root. */
const AS_OWNER = process.getuid?.() === 0 ? ['runuser', '-u', 'nobody', '--'] : [];

/** A new cluster, which listens only on a socket in its own folder. */
export async function startPostgres(folder: string) {
  const data = join(folder, 'pg');
  const version = (await run(['ls', '-v', '/usr/lib/postgresql'])).trim().split('\n').at(-1);
  const call = (name: string, ...args: string[]) =>
    run([...AS_OWNER, `/usr/lib/postgresql/${version}/bin/${name}`, '-D', data, ...args], {
      cwd: folder,
    });
  mkdirSync(data);
  await (AS_OWNER[0] && run(['chown', 'nobody', data]));
  await call('initdb', '--no-sync', '--auth=trust', '--username=postgres', '--encoding=UTF8');
  await call('pg_ctl', 'start', '-l', join(data, 'log'), '-o', `-F -h '' -k ${data}`);
  const address = `host=${data} user=postgres sslmode=disable`;
  const sql = (input: string) =>
    run(['psql', '-XqAt1', '-v', 'ON_ERROR_STOP=1', '-f', '-', address], { input });
  const stop = () => call('pg_ctl', 'stop', '-m', 'immediate');
  return {
    address,
    sql,
    /** Loads a dump and starts the application on it. If either fails, the cluster is stopped. */
    serve: <T>(dump: string, start: () => Promise<T>) =>
      sql(dump)
        .then(start)
        .catch(async (error) => {
          await stop();
          throw error;
        }),
    /** Each query gives an `id` and some fields, which become the facts `PREFIX/ID/FIELD`. */
    async facts(queries: Record<string, string>): Promise<Facts> {
      const entries = Object.entries(queries);
      const lists = entries.map(([, query]) => `(SELECT json_agg(found) FROM (${query}) found)`);
      const rows = JSON.parse(await sql(`SELECT json_build_array(${lists.join(', ')})`));
      const facts = entries.map(([prefix], at) => recordFacts(prefix, rows[at] ?? []));
      return Object.assign({}, ...facts);
    },
    stop,
  };
}
