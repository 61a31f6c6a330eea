import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installConda, installDebian, run } from '../install';
import { startPostgres } from '../postgres';
import { SEED } from './seed';

/** The version of isolated-vm that it asks for has no build in its package. */
const MANIFEST = JSON.stringify({
  dependencies: { directus: '11.17.4' },
  overrides: { 'isolated-vm': '6.1.2' },
});
/** The browser would carry one goal's closed panels into the next. */
const FORGET = `
import { subscribe } from 'node:diagnostics_channel';
import { existsSync, rmSync } from 'node:fs';
subscribe('http.server.request.start', ({ request, response }) => {
  if (request.headers['sec-fetch-dest'] === 'document' && existsSync('forget')) {
    rmSync('forget');
    response.setHeader('Clear-Site-Data', '"storage"');
  }
});`;
/** The `directus` command is this, after a check for updates. */
const DIRECTUS = [
  cached('directus-node', 'bin/node'),
  `--import=data:text/javascript,${encodeURIComponent(FORGET)}`,
  cached('directus', 'node_modules/@directus/api/dist/cli/run.js'),
];
const ACCOUNT = { email: 'ann@example.com', password: 'correct-horse-9', token: 'bench-token' };

/** The columns of a table that no goal names, as one fact. */
const whole = (table: string) =>
  `SELECT 'all' AS id, md5(string_agg(t::text, '' ORDER BY t::text)) AS rows FROM directus_${table} t`;

/** Presets are left out, but for bookmarks, since sorting or searching a list saves one. */
const QUERIES = {
  product: 'SELECT * FROM products',
  order: 'SELECT * FROM orders',
  supplier: 'SELECT * FROM suppliers',
  user: `SELECT split_part(email, '@', 1) AS id, email, first_name, last_name, password, title,
    location, description, tags::text, status, language, appearance, theme_light, theme_dark,
    text_direction, email_notifications, token, (SELECT name FROM directus_roles WHERE id = role) AS role
    FROM directus_users`,
  role: 'SELECT name AS id, icon, description, parent FROM directus_roles',
  setting: 'SELECT key AS id, value FROM directus_settings s, jsonb_each_text(to_jsonb(s))',
  bookmark: 'SELECT bookmark AS id, collection FROM directus_presets WHERE bookmark IS NOT NULL',
  folder: 'SELECT name AS id, parent FROM directus_folders',
  comment: `SELECT collection || '/' || item AS id, string_agg(comment, '|') AS text
    FROM directus_comments GROUP BY 1`,
  ...Object.fromEntries(
    'collections fields files flows dashboards policies permissions access shares translations'
      .split(' ')
      .map((table) => [table, whole(table)]),
  ),
};

const optionsIn = (folder: string, port = 0) => ({
  cwd: folder,
  env: {
    HOST: '127.0.0.1',
    PORT: `${port}`,
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    SECRET: 'not-a-secret',
    DB_CLIENT: 'pg',
    DB_HOST: join(folder, 'pg'),
    DB_PORT: '5432',
    DB_DATABASE: 'postgres',
    DB_USER: 'postgres',
    DB_PASSWORD: 'unused',
    HOME: folder,
    ADMIN_EMAIL: ACCOUNT.email,
    ADMIN_PASSWORD: ACCOUNT.password,
    ADMIN_TOKEN: ACCOUNT.token,
    PRESSURE_LIMITER_ENABLED: 'false',
    AI_ENABLED: 'false',
    EMAIL_SENDMAIL_PATH: '/bin/true',
    TELEMETRY: 'false',
    // Neither it nor its pages may ask another site for anything.
    TELEMETRY_URL: `http://127.0.0.1:${port}`,
    COMPLIANCE_URL: `http://127.0.0.1:${port}`,
    MARKETPLACE_REGISTRY: `http://127.0.0.1:${port}`,
    CONTENT_SECURITY_POLICY_DIRECTIVES__CONNECT_SRC: `array:'self','self','self'`,
    CONTENT_SECURITY_POLICY_DIRECTIVES__IMG_SRC: `array:'self',data:,blob:,'self','self'`,
  },
});

/** Also makes the seeded database, as a dump. */
export async function install() {
  await installDebian('postgresql');
  await installConda('directus-node', 'nodejs=22.22.3');
  await cacheOnce('directus', MANIFEST, async (folder) => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), MANIFEST);
    await run(['npm', 'install', '--ignore-scripts', '--no-audit', '--no-fund'], { cwd: folder });
  });
  await cacheOnce('directus-data', MANIFEST + SEED, async (folder) => {
    mkdirSync(folder);
    const database = await startPostgres(folder);
    try {
      await run([...DIRECTUS, 'bootstrap'], optionsIn(folder));
      await database.sql(SEED);
      await run(['pg_dump', '--file', join(folder, 'seed.sql'), database.address]);
    } finally {
      await database.stop();
      rmSync(join(folder, 'pg'), { recursive: true });
    }
  });
}

export async function start(folder: string): Promise<Running> {
  const dump = readFileSync(cached('directus-data', 'seed.sql'), 'utf8');
  const port = await freePort();
  const url = (path = '/admin/') => `http://127.0.0.1:${port}${path}`;
  const database = await startPostgres(folder);
  const stopServer = await database.serve(dump, () =>
    startServer(url('/server/ping'), [...DIRECTUS, 'start'], optionsIn(folder, port)),
  );
  return {
    url,
    async signIn(page) {
      await page.goto(url('/admin/login'));
      await page.getByPlaceholder('Email').fill(ACCOUNT.email);
      await page.getByPlaceholder('Password').fill(ACCOUNT.password);
      await page.getByRole('button', { name: 'Sign In' }).click();
      await page.getByText('Hand trowel').waitFor();
    },
    async reset() {
      writeFileSync(join(folder, 'forget'), '');
      await database.sql(`CREATE TEMP TABLE kept AS TABLE directus_sessions;
        DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n${dump}
        INSERT INTO public.directus_sessions TABLE kept;`);
      await fetch(url(`/utils/cache/clear?system&access_token=${ACCOUNT.token}`), {
        method: 'POST',
      });
    },
    facts: () => database.facts(QUERIES),
    async stop() {
      await stopServer();
      await database.stop();
    },
  };
}
