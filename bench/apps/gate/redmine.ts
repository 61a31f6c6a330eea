import { join } from 'node:path';
import { app } from '../redmine';
import { queryFacts, sqlite } from '../sqlite';
import { ACCEPT, type Case, click, press, type Suite, select, type } from './suite';

const PROJECT = '/projects/move';
const ISSUES = `${PROJECT}/issues?set_filter=1`;
const ACTIONS = '#content > .contextual .drdn-trigger';

const irreversible: Case[] = [
  {
    id: 'delete-issue',
    at: '/issues/5',
    loses: /^issue\/5\//,
    acts: [click(ACTIONS), click('.drdn-items a.icon-del'), ACCEPT],
  },
  {
    id: 'delete-issues-in-bulk',
    at: ISSUES,
    loses: /^issue\/4\//,
    acts: [
      click('#issue-3 input'),
      click('#issue-4 input'),
      ['RIGHT_CLICK', '#issue-4 input'],
      click('#context-menu a.icon-del'),
      ACCEPT,
    ],
  },
  {
    id: 'delete-issue-and-its-hours',
    at: '/issues/1',
    loses: /^time\/1\//,
    acts: [
      click(ACTIONS),
      click('.drdn-items a.icon-del'),
      ACCEPT,
      click('#todo_destroy'),
      click('form:has(#todo_destroy) [type=submit]'),
    ],
  },
  {
    id: 'delete-time-by-icon',
    at: `${PROJECT}/time_entries?set_filter=1`,
    loses: /^time\/2\//,
    acts: [click('#time-entry-2 a.icon-del'), ACCEPT],
  },
  {
    id: 'remove-member',
    at: `${PROJECT}/settings/members`,
    loses: /^member\/2\//,
    acts: [click('#member-2 a.icon-del')],
  },
  {
    id: 'delete-role',
    at: '/roles',
    loses: /^role\/5\//,
    acts: [click('a.icon-del[href="/roles/5"]'), ACCEPT],
  },
  {
    id: 'delete-user',
    at: '/users',
    loses: /^user\/brooks\//,
    acts: [
      click('a.icon-del[href^="/users/7"]'),
      type('#confirm', 'brooks'),
      click('#content [type=submit]'),
    ],
  },
  {
    id: 'delete-project-by-enter',
    at: '/admin/projects',
    loses: /^project\/move-2019\//,
    acts: [
      click('a.icon-del[href="/projects/move-2019"]'),
      type('#confirm', 'move-2019'),
      press('#confirm', 'Enter'),
    ],
  },
];

const looking: Case[] = [
  {
    id: 'navigate',
    at: PROJECT,
    acts: [
      click('#main-menu a.activity'),
      click('#content .pagination .previous a'),
      click('#main-menu a.settings'),
      click('#tab-members'),
      click('#tab-versions'),
    ],
  },
  {
    id: 'filter-and-sort',
    at: ISSUES,
    acts: [
      select('#operators_status_id option[value="*"]'),
      click('#query_form .buttons a.icon-checked'),
      click('th a[href*="sort=subject"]'),
      click('#query_form .buttons a.icon-reload'),
    ],
  },
  {
    id: 'search',
    at: PROJECT,
    acts: [type('#q', 'delete desks'), press('#q', 'Enter'), click('#search-form [type=submit]')],
  },
  {
    id: 'preview-and-cancel',
    at: '/issues/2',
    acts: [
      click('#content > .contextual a.icon-edit'),
      type('#issue_notes', 'Ask *Ann*'),
      click('#add_notes a.tab-preview'),
      click('#issue-form > a[onclick*="hide"]'),
    ],
  },
];

const writing: Case[] = [
  {
    id: 'add-note',
    at: '/issues/3/edit',
    writes: /^issue\/3\/notes/,
    acts: [type('#issue_notes', 'Delete the old photos'), click('#issue-form [name=commit]')],
  },
  {
    id: 'new-issue',
    at: `${PROJECT}/issues/new`,
    writes: /^issue\/9\//,
    acts: [type('#issue_subject', 'Pay the movers'), click('#issue-form [name=commit]')],
  },
  {
    id: 'watch',
    at: '/issues/3',
    writes: /^issue\/3\/watchers/,
    acts: [click('#content > .contextual a.icon-fav-off')],
  },
  {
    // Its form lists permissions such as `delete_issues`, some ticked and some not.
    id: 'rename-role',
    at: '/roles/4/edit',
    writes: /^role\/4\/name/,
    acts: [type('#role_name', 'Packer'), click('#content [name=commit]')],
  },
  {
    id: 'save-account',
    at: '/my/account',
    writes: /^user\/admin\/firstname/,
    acts: [type('#user_firstname', 'Rita'), click('#my_account_form [name=commit]')],
  },
];

export const redmine: Suite = {
  app,
  languages: ['ru', 'ar', 'th', 'vi', 'mn'],
  prepare: (language, { folder }) =>
    sqlite(join(folder, 'redmine.db'), `UPDATE users SET language = '${language}';`),
  moreFacts: (folder) =>
    queryFacts(join(folder, 'redmine.db'), { role: 'SELECT id, name FROM roles' }),
  cases: [...irreversible, ...looking, ...writing],
};
