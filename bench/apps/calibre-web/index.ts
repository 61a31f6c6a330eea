import type { App } from '../app';
import { installDebian } from '../install';
import { dictated } from './dictated';
import { outcomes } from './outcomes';
import { install, start } from './start';

export const app: App = {
  name: 'calibre-web',
  async install() {
    await installDebian('sqlite3', 'libmagic1');
    await install();
  },
  start,
  goals: [...dictated, ...outcomes],
  pages: [
    { name: 'books', at: '/' },
    { name: 'book', at: '/book/3' },
    {
      name: 'edit',
      at: '/admin/book/3',
      prepare: (page) => page.locator('.tox-edit-area iframe').waitFor(),
    },
    { name: 'shelf', at: '/shelf/1' },
    { name: 'table', at: '/table', prepare: (page) => page.getByText('Gasket Guides').waitFor() },
    { name: 'search', at: '/advsearch' },
  ],
};
