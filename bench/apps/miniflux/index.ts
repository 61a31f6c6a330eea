import type { App } from '../app';
import { dictated } from './dictated';
import { impossible, outcomes } from './outcomes';
import { install, start } from './start';

export const app: App = {
  name: 'miniflux',
  install,
  start,
  goals: [...dictated, ...outcomes, ...impossible],
  pages: [
    { name: 'unread', at: '/unread' },
    { name: 'feeds', at: '/feeds' },
    { name: 'edit feed', at: '/feed/4/edit' },
    { name: 'settings', at: '/settings' },
  ],
};
