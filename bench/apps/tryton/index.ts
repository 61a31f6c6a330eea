import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { parties, sales } from './places';
import { install, start } from './start';

export const app: App = {
  name: 'tryton',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'index', at: sales(), prepare: (page) => page.getByText('PO-7731').waitFor() },
    { name: 'record', at: parties(2), prepare: (page) => page.getByText('Hotels').waitFor() },
  ],
};
