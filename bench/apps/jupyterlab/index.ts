import type { Page } from '@playwright/test';
import type { App, MainPage } from '../app';
import { installConda } from '../install';
import { dictated } from './dictated';
import { outcomes } from './outcomes';
import { start } from './start';

const file = (page: Page, name: string) =>
  page.locator('.jp-DirListing').getByText(name, { exact: true });

/** JupyterLab is one page, so each main page is something opened in it. */
function opened(name: string, open: (page: Page) => Promise<void>, shown: string): MainPage {
  return {
    name,
    at: '/lab',
    async prepare(page) {
      await file(page, 'todo.txt').waitFor();
      await page.locator('#jupyterlab-splash').waitFor({ state: 'detached' });
      await open(page);
      await page.locator(shown).filter({ visible: true }).first().waitFor();
    },
  };
}

export const app: App = {
  name: 'jupyterlab',
  async install() {
    await installConda('jupyterlab', 'jupyterlab=4.6.4');
  },
  start,
  goals: [...dictated, ...outcomes],
  pages: [
    opened('launcher', async () => {}, '.jp-LauncherCard'),
    opened('file menu', (page) => page.getByText('File', { exact: true }).click(), '.lm-Menu'),
    opened('context menu', (page) => file(page, 'todo.txt').click({ button: 'right' }), '.lm-Menu'),
    opened('notebook', (page) => file(page, 'analysis.ipynb').dblclick(), '.jp-CodeCell'),
    opened('text editor', (page) => file(page, 'todo.txt').dblclick(), '.cm-content'),
    opened('settings', (page) => page.keyboard.press('Control+,'), '.jp-PluginList-entry'),
  ],
};
