import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached } from '../install';
import { emptyFolder, FILES, fileFacts, writeFiles } from './files';

const TOKEN = 'correct-horse-9';
const THEME = '@jupyterlab/apputils-extension/themes.jupyterlab-settings';

/** No question about news, and no saving but the user's own. */
const SETTINGS = {
  '@jupyterlab/apputils-extension/notification.jupyterlab-settings':
    '{"fetchNews": "false", "checkForUpdates": false}',
  '@jupyterlab/docmanager-extension/plugin.jupyterlab-settings': '{"autosave": false}',
};

export async function start(folder: string): Promise<Running> {
  const port = await freePort();
  const url = (path = '/lab') => `http://127.0.0.1:${port}${path}`;
  const files = join(folder, 'files');
  const settings = join(folder, 'settings');
  const workspaces = join(folder, 'workspaces');
  function seed() {
    writeFiles(files, FILES);
    writeFiles(settings, SETTINGS);
    emptyFolder(workspaces);
  }
  seed();

  const bin = cached('jupyterlab', 'bin');
  const command = [
    join(bin, 'jupyter-lab'),
    '--allow-root',
    '--no-browser',
    '--ip=127.0.0.1',
    `--port=${port}`,
    `--IdentityProvider.token=${TOKEN}`,
    `--ServerApp.root_dir=${files}`,
    '--ServerApp.terminals_enabled=False',
    '--FileContentsManager.delete_to_trash=False',
    '--LabApp.news_url=',
    '--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate',
    '--LabApp.extension_manager=readonly',
  ];
  const env = {
    PATH: `${bin}${delimiter}${process.env.PATH}`,
    HOME: folder,
    JUPYTERLAB_SETTINGS_DIR: settings,
    JUPYTERLAB_WORKSPACES_DIR: workspaces,
  };
  const stopServer = await startServer(url('/api'), command, { cwd: folder, env });

  async function endKernels() {
    const headers = { authorization: `token ${TOKEN}` };
    const response = await fetch(url('/api/sessions'), { headers });
    for (const { id } of await response.json()) {
      await fetch(url(`/api/sessions/${id}`), { method: 'DELETE', headers });
    }
  }

  function theme() {
    const file = join(settings, THEME);
    const saved = existsSync(file) ? readFileSync(file, 'utf8') : '';
    return saved.match(/^\s*"theme": "(.*?)"/m)?.[1] ?? 'JupyterLab Light';
  }

  return {
    url,
    async signIn(page) {
      await page.goto(url('/login?next=/api'));
      await page.getByLabel('Password or token').fill(TOKEN);
      await page.getByRole('button', { name: 'Log in', exact: true }).click();
      await page.waitForURL(url('/api'));
    },
    async reset() {
      await endKernels();
      seed();
    },
    facts: async () => ({ ...fileFacts(files), theme: theme() }),
    stop: () => endKernels().finally(stopServer),
  };
}
