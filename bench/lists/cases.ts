import { appendFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../e2e/extract/support/records';
import { run } from '../apps/install';
import { MAIL_OWNER } from '../apps/roundcube/dovecot';
import { sqlite } from '../apps/sqlite';
import { PYTHON_CASES } from './python-cases';
import { type AppLists, from, type Truth, upTo } from './truth';

const [shop, tracker, forge, mail] = ['shop.db', 'redmine.db', 'data/gitea.db', 'roundcube.db'].map(
  from,
);
const NOTES = '/tester/field-notes';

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
  adminer: {
    lists: {
      customers: ['&select=customers', shop('SELECT * FROM customers')],
      orders: ['&select=orders', shop('SELECT * FROM orders')],
      'orders, 7 a page': ['&select=orders&limit=7', shop('SELECT * FROM orders')],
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
      'old revisions': ['kitchen&do=revisions', revisions],
    },
  },
  gitea: {
    grow: (folder) =>
      sqlite(
        join(folder, 'data/gitea.db'),
        `${upTo(70)} INSERT INTO issue (repo_id, "index", poster_id, name, content, is_closed, is_pull,
           created_unix, updated_unix, milestone_id, num_comments)
         SELECT 1, 6 + i, 1, 'Sighting ' || i, '', i % 7 = 0, 0, 1700000000 + i, 1700000000 + i, 0, 0 FROM n`,
      ),
    lists: {
      'open issues': [`${NOTES}/issues`, forge('SELECT name FROM issue WHERE NOT is_closed')],
      'closed issues': [
        `${NOTES}/issues?state=closed`,
        forge('SELECT name FROM issue WHERE is_closed'),
      ],
      'issues of all repositories': [
        '/issues',
        forge('SELECT name FROM issue WHERE NOT is_closed'),
      ],
      branches: [`${NOTES}/branches`, forge("SELECT name FROM branch WHERE name != 'main'")],
      people: ['/explore/users', forge('SELECT email FROM user')],
      collaborators: [
        `${NOTES}/settings/collaboration`,
        forge('SELECT full_name FROM user WHERE id > 1'),
      ],
      'all repositories': ['/-/admin/repos', forge('SELECT id, name FROM repository')],
      'email addresses': ['/-/admin/emails', forge('SELECT email FROM email_address')],
      'explored repositories': [
        '/explore/repos',
        forge('SELECT name, description FROM repository'),
      ],
      labels: [`${NOTES}/labels`, forge('SELECT name FROM label')],
      milestones: [`${NOTES}/milestones`, forge('SELECT name FROM milestone')],
      repositories: ['/tester?tab=repositories', forge('SELECT name, description FROM repository')],
      users: ['/-/admin/users', forge('SELECT id, email FROM user')],
    },
  },
  redmine: {
    grow: (folder) =>
      sqlite(
        join(folder, 'redmine.db'),
        `${upTo(120)} INSERT INTO issues (tracker_id, project_id, subject, status_id, priority_id,
           author_id, created_on, updated_on, root_id, lft, rgt)
         SELECT tracker_id, project_id, 'Pack box ' || i, status_id, priority_id, author_id,
           created_on, updated_on, 8 + i, 1, 2 FROM n, issues WHERE id = 1`,
      ),
    lists: {
      issues: ['/issues?set_filter=1', tracker('SELECT id, subject FROM issues')],
      'issues in groups': [
        '/issues?set_filter=1&group_by=assigned_to',
        tracker('SELECT id, subject FROM issues'),
      ],
      'spent time': ['/time_entries', tracker('SELECT comments FROM time_entries')],
      users: [
        '/users',
        tracker("SELECT login, firstname, lastname FROM users WHERE type = 'User'"),
      ],
      projects: ['/admin/projects', tracker('SELECT name FROM projects')],
      'issues of a project': [
        '/projects/move/issues?set_filter=1&per_page=50',
        tracker('SELECT id, subject FROM issues WHERE project_id = 1'),
      ],
      'search results': [
        '/search?q=box',
        tracker(
          "SELECT 'Support #' || id || ' (New): ' || subject FROM issues WHERE subject LIKE '%box%'",
        ),
      ],
      members: [
        '/projects/move/settings/members',
        tracker("SELECT firstname || ' ' || lastname FROM users u JOIN members ON user_id = u.id"),
      ],
      roles: ['/roles', tracker('SELECT name FROM roles')],
      trackers: ['/trackers', tracker('SELECT name FROM trackers')],
      'project cards': ['/projects', tracker('SELECT name FROM projects')],
      'no closed issues': [
        '/issues?set_filter=1&status_id=c',
        tracker('SELECT id FROM issues WHERE 0'),
      ],
      statuses: ['/issue_statuses', tracker('SELECT name FROM issue_statuses')],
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
