import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { install, start } from './start';

export const app: App = {
  name: 'label-studio',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'projects', at: '/projects' },
    { name: 'tasks', at: '/projects/1/data' },
    { name: 'settings', at: '/projects/3/settings' },
  ],
};
