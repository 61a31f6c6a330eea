import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { CUSTOMERS, PRODUCTS } from './places';
import { install, start } from './start';

export const app: App = {
  name: 'vendure',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'index', at: PRODUCTS, prepare: (page) => page.getByText('Chef Knife').waitFor() },
    { name: 'record', at: `${CUSTOMERS}/3`, prepare: (page) => page.getByText('K1002').waitFor() },
  ],
};
