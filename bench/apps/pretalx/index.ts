import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { EVENT, SESSIONS } from './places';
import { install, start } from './start';

export const app: App = {
  name: 'pretalx',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'sessions', at: SESSIONS },
    { name: 'session', at: `${SESSIONS}TALK02/` },
    { name: 'settings', at: `${EVENT}settings/` },
  ],
};
