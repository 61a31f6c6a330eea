import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { LISTS, list, members } from './places';
import { install, start } from './start';

export const app: App = {
  name: 'postorius',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'index', at: LISTS },
    { name: 'records', at: members('choir') },
    { name: 'settings', at: list('choir', 'settings/') },
  ],
};
