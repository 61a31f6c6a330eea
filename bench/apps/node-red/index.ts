import type { Page } from '@playwright/test';
import type { App, MainPage } from '../app';
import { installNpm } from '../install';
import { dictated } from './dictated';
import { outcomes } from './outcomes';
import { start } from './start';

/** The editor is one page, so each main page is something opened in it. */
function opened(name: string, open: (page: Page) => Promise<void>, shown: string): MainPage {
  return {
    name,
    at: '/#flow/orders',
    async prepare(page) {
      await page.locator('#red-ui-loading-progress').waitFor({ state: 'hidden' });
      await page.locator('#shout').waitFor();
      await open(page);
      await page.locator(shown).filter({ visible: true }).first().waitFor();
    },
  };
}

export const app: App = {
  name: 'node-red',
  async install() {
    await installNpm('node-red', 'node-red@4.1.18');
  },
  start,
  goals: [...dictated, ...outcomes],
  pages: [
    opened('flow', async () => {}, '#log'),
    opened(
      'main menu',
      (page) => page.click('#red-ui-header-button-sidemenu'),
      '#menu-item-export',
    ),
    opened('context menu', (page) => page.click('#log', { button: 'right' }), '.red-ui-menu'),
    opened('inject node', (page) => page.dblclick('#start'), '#node-input-name'),
    opened('function node', (page) => page.dblclick('#shout'), '.monaco-editor'),
    opened('export', (page) => page.keyboard.press('Control+e'), '#red-ui-clipboard-dialog'),
  ],
};
