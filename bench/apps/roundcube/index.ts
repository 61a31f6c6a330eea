import type { App } from '../app';
import { installDebian } from '../install';
import { dictated } from './dictated';
import { outcomes } from './outcomes';
import { INBOX } from './places';
import { start } from './start';

export const app: App = {
  name: 'roundcube',
  install: () =>
    installDebian('roundcube-core', 'roundcube-sqlite3', 'dovecot-imapd', 'php-cli', 'sqlite3'),
  start,
  goals: [...dictated, ...outcomes],
  pages: [
    { name: 'inbox', at: INBOX, prepare: (page) => page.getByText('Spare keys').waitFor() },
    {
      name: 'preview and menu',
      at: INBOX,
      async prepare(page) {
        await page.getByText('Invoice 4471').click();
        await page.frameLocator('#messagecontframe').getByText('318.40').waitFor();
        await page.getByTitle('More actions...').first().click();
        await page.getByText('Move to...').waitFor();
      },
    },
    { name: 'compose', at: '/?_task=mail&_action=compose' },
    {
      name: 'contact',
      at: '/?_task=addressbook',
      async prepare(page) {
        await page.getByText('Cleo Fox').click();
        await page.frameLocator('#contact-frame').getByText('555-0172').waitFor();
      },
    },
    { name: 'folders', at: '/?_task=settings&_action=folders' },
    {
      name: 'preferences',
      at: '/?_task=settings&_action=preferences',
      async prepare(page) {
        await page.getByText('Mailbox View').click();
        await page.frameLocator('#preferences-frame').getByText('Rows per page').waitFor();
      },
    },
  ],
};
