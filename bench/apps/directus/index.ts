import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { PRODUCTS, SETTINGS } from './places';
import { install, start } from './start';

export const app: App = {
  name: 'directus',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'list', at: PRODUCTS, prepare: (page) => page.getByText('Hand trowel').waitFor() },
    {
      name: 'item',
      at: `${PRODUCTS}/9`,
      prepare: (page) => page.getByText('Greenleaf Nursery').waitFor(),
    },
    { name: 'settings', at: SETTINGS, prepare: (page) => page.getByText('Project Name').waitFor() },
  ],
};
