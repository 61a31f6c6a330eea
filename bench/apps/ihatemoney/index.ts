import type { App } from '../app';
import { dictated } from './dictated';
import { outcomes } from './outcomes';
import { install, start } from './start';

export const app: App = {
  name: 'ihatemoney',
  install,
  start,
  goals: [...dictated, ...outcomes],
  pages: [
    { name: 'bills', at: '/' },
    {
      name: 'new bill',
      at: '/',
      async prepare(page) {
        await page.getByRole('link', { name: 'Add a new bill' }).click();
        await page.locator('#what:focus').waitFor();
      },
    },
    { name: 'edit', at: '/edit/3' },
    { name: 'settle', at: '/settle_bills' },
    { name: 'statistics', at: '/statistics' },
    { name: 'settings', at: '/edit' },
  ],
};
