import type { App } from '../app';
import { dictated } from './dictated';
import { outcomes } from './outcomes';
import { install, start } from './start';

export const app: App = {
  name: 'trac',
  install,
  start,
  goals: [...dictated, ...outcomes],
  pages: [
    { name: 'report', at: '/report/1' },
    { name: 'ticket', at: '/ticket/1' },
    { name: 'new ticket', at: '/newticket' },
    { name: 'query', at: '/query?status=!closed' },
    { name: 'roadmap', at: '/roadmap' },
    { name: 'components', at: '/admin/ticket/components' },
  ],
};
