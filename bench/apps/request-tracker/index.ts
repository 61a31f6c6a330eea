import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { HOME, TICKETS, ticket } from './places';
import { install, start } from './start';

export const app: App = {
  name: 'request-tracker',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'home', at: HOME },
    { name: 'tickets', at: TICKETS },
    { name: 'ticket', at: ticket(1), prepare: (page) => page.getByText('E-417').first().waitFor() },
    { name: 'preferences', at: '/Prefs/Other.html' },
  ],
};
