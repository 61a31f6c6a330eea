import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { DASHBOARD, SETTINGS, ticket } from './places';
import { install, start } from './start';

export const app: App = {
  name: 'helpdesk',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'index', at: DASHBOARD },
    { name: 'record', at: ticket(3) },
    { name: 'settings', at: SETTINGS },
  ],
};
