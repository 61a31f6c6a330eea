import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, installPypi, run } from '../install';
import { copyDatabase, queryFacts } from '../sqlite';
import { ACCOUNT, SEED } from './seed';

const PACKAGE = 'label-studio==1.23.2';
const PYTHON = cached('label-studio', 'bin/python');
const DATABASE = 'label_studio.sqlite3';

/** No setting stops it from fetching tips, so it can send no request at all. */
const SET_UP = `
import os, sys, requests
def refuse(*args, **options):
    raise requests.ConnectionError('This instance stays on loopback.')
requests.Session.send = refuse
from label_studio.server import _setup_env
_setup_env()
`;

const SERVER = `
from django.core.servers.basehttp import run
from django.core.wsgi import get_wsgi_application
studio = get_wsgi_application()

def app(request, respond):
    def start(status, headers):
        # No page may load anything from another site.
        headers.append(('Content-Security-Policy', "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:"))
        # The browser would carry one goal's columns and panels into the next.
        if request.get('HTTP_SEC_FETCH_DEST') == 'document' and os.path.exists('forget'):
            os.remove('forget')
            headers.append(('Clear-Site-Data', '"storage"'))
        return respond(status, headers)
    return studio(request, start)

run('127.0.0.1', int(sys.argv[1]), app, threading=True)
`;

/** Tabs are left out, since sorting or filtering a list saves one. */
const QUERIES = {
  project: `SELECT id, title, coalesce(description, '') AS description, color, sampling,
    label_config AS config, coalesce(expert_instruction, '') AS instruction, show_instruction,
    show_collab_predictions FROM project WHERE deleted_at IS NULL`,
  task: `SELECT project_id || '/' || id AS id, data,
    (SELECT group_concat(CASE WHEN was_cancelled THEN 'skipped'
      ELSE coalesce(result ->> '$[0].value.choices[0]', 'empty') END)
      FROM task_completion WHERE task_id = task.id) AS label FROM task`,
  webhook: `SELECT project_id || '/' || id AS id, url, is_active AS active, send_payload,
    send_for_all_actions, headers FROM webhook`,
  user: `SELECT id, email, first_name, last_name, phone, allow_newsletters AS news FROM htx_user`,
  member: `SELECT user_id AS id, deleted_at IS NULL AS active FROM organizations_organizationmember`,
  team: `SELECT id, title, api_tokens_enabled AS tokens, legacy_api_tokens_enabled AS legacy_tokens
    FROM organization LEFT JOIN jwt_auth_jwtsettings ON organization_id = id`,
  token: 'SELECT id, user_id AS owner FROM token_blacklist_outstandingtoken',
};

const optionsIn = (folder: string) => ({
  cwd: folder,
  env: {
    PATH: process.env.PATH,
    HOME: folder,
    BASE_DATA_DIR: folder,
    COLLECT_ANALYTICS: 'false',
    LATEST_VERSION_CHECK: 'false',
    SENTRY_DSN: '',
    FRONTEND_SENTRY_DSN: '',
    // It would look up the name of each webhook that is saved.
    SSRF_PROTECTION_ENABLED: 'false',
  },
});

/** Also makes the seeded database, whose migrations take a minute. */
export async function install() {
  await installDebian('sqlite3');
  await installPypi('label-studio', PACKAGE);
  await cacheOnce('label-studio-data', PACKAGE + SEED, async (folder) => {
    mkdirSync(folder);
    await run([PYTHON, '-c', SET_UP + SEED], optionsIn(folder));
  });
}

export async function start(folder: string): Promise<Running> {
  const database = join(folder, DATABASE);
  const reset = async () => {
    writeFileSync(join(folder, 'forget'), '');
    await copyDatabase(cached('label-studio-data', DATABASE), database);
  };
  await reset();
  const port = await freePort();
  const url = (path = '/') => `http://127.0.0.1:${port}${path}`;
  const command = [PYTHON, '-c', SET_UP + SERVER, `${port}`];
  return {
    url,
    stop: await startServer(url('/health'), command, optionsIn(folder)),
    async signIn(page) {
      await page.goto(url('/user/login/'));
      await page.locator('#email').fill(ACCOUNT.email);
      await page.locator('#password').fill(ACCOUNT.password);
      await page.locator('#password').press('Enter');
      await page.getByText('Recipe tags').waitFor();
    },
    reset,
    facts: () => queryFacts(database, QUERIES),
  };
}
