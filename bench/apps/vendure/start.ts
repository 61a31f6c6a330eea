import { chmodSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, installNpm, run } from '../install';
import { startPostgres } from '../postgres';
import { keepFacts, QUERIES } from './facts';
import { ACCOUNT, SEED } from './seed';
import { FINISH, server } from './server';

const PACKAGES = ['@vendure/core@3.7.3', '@vendure/admin-ui-plugin@3.7.3', 'pg@8'];
const DUMP = cached('vendure-data', 'seed.sql');

/** Runs a statement for each table but that of sessions, with the table's name as `%1$I`. */
const eachTable = (statement: string) =>
  `SELECT format($$${statement}$$, tablename) FROM pg_tables
    WHERE schemaname = 'public' AND tablename != 'session' \\gexec\n`;
const KEEP = `CREATE SCHEMA seed; ${eachTable('CREATE TABLE seed.%1$I AS TABLE public.%1$I')}
  CREATE TABLE seed.counters AS SELECT sequencename, last_value FROM pg_sequences
    WHERE sequencename != 'session_id_seq';`;
const RESTORE = `SET session_replication_role = replica;
  ${eachTable('DELETE FROM public.%1$I; INSERT INTO public.%1$I TABLE seed.%1$I')}
  SELECT setval(quote_ident(sequencename), coalesce(last_value, 1), last_value IS NOT NULL) FROM seed.counters;`;

const optionsFor = (folder: string, port: number, more = {}) => ({
  cwd: cached('vendure'),
  env: { PORT: `${port}`, PGHOST: join(folder, 'pg'), VENDURE_DISABLE_TELEMETRY: 'true', ...more },
});

/** Also makes the seeded database. */
export async function install() {
  await installDebian('postgresql');
  await installNpm('vendure', ...PACKAGES);
  await cacheOnce('vendure-data', PACKAGES + SEED, async (folder) => {
    mkdirSync(folder);
    chmodSync(folder, 0o755);
    const database = await startPostgres(folder);
    try {
      const options = optionsFor(folder, await freePort(), { SEEDING: 'true' });
      await run([process.execPath, '-e', server(SEED + FINISH)], options);
      await database.sql(KEEP);
      await run(['pg_dump', '--file', DUMP, database.address]);
    } finally {
      await database.stop();
    }
  });
}

export async function start(folder: string): Promise<Running> {
  const database = await startPostgres(folder);
  const port = await freePort();
  const url = (path = '/admin/') => `http://127.0.0.1:${port}${path}`;
  const command = [process.execPath, '-e', server('')];
  const stopServer = await database.serve(readFileSync(DUMP, 'utf8'), () =>
    startServer(url(), command, optionsFor(folder, port)),
  );
  return {
    url,
    async signIn(page) {
      await page.goto(url('/admin/login'));
      await page.locator('[name=username]').fill(ACCOUNT.identifier);
      await page.locator('[name=password]').fill(ACCOUNT.password);
      await page.locator('[name=password]').press('Enter');
      await page.getByRole('link', { name: 'Products' }).waitFor();
    },
    async reset() {
      await database.sql(RESTORE);
      await fetch(url('/forget'));
    },
    facts: async () => keepFacts(await database.facts(QUERIES)),
    async stop() {
      await stopServer();
      await database.stop();
    },
  };
}
