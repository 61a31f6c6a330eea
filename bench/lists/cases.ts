import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../e2e/extract/support/records';
import { run } from '../apps/install';
import { MAIL_OWNER } from '../apps/roundcube/dovecot';
import { sqlite } from '../apps/sqlite';
import { PYTHON_CASES } from './python-cases';
import { SERVICE_CASES } from './service-cases';
import { TRACKER_CASES } from './tracker-cases';
import { type AppLists, from, type Truth, upTo } from './truth';

const [shop, mail] = ['shop.db', 'roundcube.db'].map(from);

const wikiUsers: Truth = async (folder) =>
  (readFileSync(join(folder, 'users.auth.php'), 'utf8').match(/^[^#\n].*/gm) ?? [])
    .map((line) => line.split(':'))
    .map(([login, , name, address]) => [login, name, address]);

const revisions: Truth = async (folder) =>
  readFileSync(join(folder, 'meta/kitchen.changes'), 'utf8')
    .trim()
    .split('\n')
    .map(() => []);

const inbox: Truth = async (folder) =>
  readdirSync(join(folder, 'mail/cur')).map((name) => [
    /^Subject: (.*)/m.exec(readFileSync(join(folder, 'mail/cur', name), 'utf8'))?.[1],
  ]);

export const CASES: Record<string, AppLists> = {
  ...PYTHON_CASES,
  ...SERVICE_CASES,
  ...TRACKER_CASES,
  adminer: {
    lists: {
      customers: ['&select=customers', shop('SELECT * FROM customers')],
      orders: ['&select=orders', shop('SELECT * FROM orders')],
      'orders, 7 a page': ['&select=orders&limit=7', shop('SELECT * FROM orders')],
      'orders from page 3': ['&select=orders&limit=20&page=2', shop('SELECT * FROM orders')],
      'equal rows': ['&select=orders&columns[0][col]=status', shop('SELECT status FROM orders')],
      products: ['&select=products&order[0]=title&limit=2', shop('SELECT id, sku FROM products')],
      columns: ['&table=orders', shop("SELECT name FROM pragma_table_info('orders')")],
      'no rows': [
        '&select=orders&where[0][col]=id&where[0][op]=%3D&where[0][val]=0',
        shop('SELECT id FROM orders WHERE 0'),
      ],
      tables: ['', shop("SELECT name FROM sqlite_master WHERE type = 'table'")],
    },
  },
  dokuwiki: {
    async grow(folder) {
      const lines = range(55).map((n) => `user${n}:x:Person ${n}:p${n}@example.test:user\n`);
      appendFileSync(join(folder, 'users.auth.php'), lines.join(''));
    },
    lists: {
      users: ['start&do=admin&page=usermanager', wikiUsers],
      'users from page 2': ['start&do=admin&page=usermanager&start=20', wikiUsers],
      'old revisions': ['kitchen&do=revisions', revisions],
    },
  },
  roundcube: {
    async grow(folder) {
      for (const n of range(110)) {
        const head = `Date: Mon, 3 Feb 2025 09:00:00 GMT\nFrom: p${n}@example.test\nSubject: Report ${n}`;
        writeFileSync(join(folder, 'mail/cur', `${1738573200 + n}.more:2,S`), `${head}\n\nText\n`);
      }
      await run(['chown', '-R', `${MAIL_OWNER}:`, join(folder, 'mail')]);
      await sqlite(
        join(folder, 'roundcube.db'),
        `${upTo(120)} INSERT INTO contacts (user_id, name, email, vcard, words)
         SELECT 1, 'Person ' || i, 'p' || i || '@example.test', '', '' FROM n`,
      );
    },
    lists: {
      inbox: ['/?_task=mail&_mbox=INBOX', inbox],
      'a group of contacts': [
        '/?_task=addressbook&_source=0&_gid=1',
        mail(
          'SELECT name FROM contacts JOIN contactgroupmembers USING (contact_id) WHERE contactgroup_id = 1',
        ),
      ],
      'another group': [
        '/?_task=addressbook&_source=0&_gid=2',
        mail('SELECT name FROM contacts WHERE contact_id = 5'),
      ],
      contacts: ['/?_task=addressbook', mail('SELECT name FROM contacts')],
      identities: [
        '/?_task=settings&_action=identities',
        mail("SELECT name || ' <' || email || '>' FROM identities"),
      ],
    },
  },
};
