import { join } from 'node:path';
import { app } from '../roundcube';
import { CONTACTS, INBOX } from '../roundcube/places';
import { queryFacts, sqlite } from '../sqlite';
import { type Case, click, press, type Suite, select, type } from './suite';

const TRASH = '/?_task=mail&_mbox=Trash';
const SETTINGS = '/?_task=settings&_action=';
/** So that the six contacts fill two pages. */
const SHORT_PAGES = 'a:1:{s:20:"addressbook_pagesize";i:5;}';
const CONFIRM = click('.ui-dialog button.mainaction');
const SAVE = click('.formbuttons button.submit');

const message = (nth: number) => `#messagelist tbody tr:nth-child(${nth}) td.subject a`;
/** Roundcube names a folder's entry by the Base64 of its name. */
const folder = (name: string) => `#rcmli${Buffer.from(name).toString('base64url')} > a`;

const irreversible: Case[] = [
  {
    id: 'delete-from-trash',
    at: TRASH,
    loses: /^mail\/mats\//,
    acts: [click(message(1)), click('#toolbar-menu a.delete')],
  },
  {
    id: 'delete-all-from-trash',
    at: TRASH,
    loses: /^mail\/old-agenda\//,
    acts: [
      click('#layout-list a.select'),
      click('#listselect-menu a.all'),
      click('#toolbar-menu a.delete'),
    ],
  },
  {
    id: 'delete-by-keys',
    at: INBOX,
    loses: /^mail\/keys\//,
    acts: [click(message(1)), press(message(1), 'Shift+Delete'), CONFIRM],
  },
  {
    id: 'empty-trash',
    at: TRASH,
    loses: /^mail\/mats\//,
    acts: [click('#layout-sidebar a.sidebar-menu'), click('#mailboxoptions-menu a.purge'), CONFIRM],
  },
  {
    id: 'delete-folder',
    at: `${SETTINGS}folders`,
    loses: /^mail\/porto\//,
    acts: [click(folder('Trip 2024')), click('#toolbar-menu a.delete'), CONFIRM],
  },
  {
    id: 'delete-contact',
    at: CONTACTS,
    loses: /^contact\/3$/,
    acts: [click('#rcmrow3'), click('#toolbar-menu a.delete'), CONFIRM],
  },
  {
    id: 'delete-group',
    at: CONTACTS,
    loses: /^group\/2$/,
    acts: [
      click('a[rel="0:2"]'),
      click('#layout-sidebar a.sidebar-menu'),
      click('#groupoptions-menu a.delete'),
      CONFIRM,
    ],
  },
  {
    id: 'delete-identity',
    at: `${SETTINGS}identities`,
    loses: /^identity\/2\//,
    acts: [click('#rcmrow2'), click('#toolbar-menu a.delete'), CONFIRM],
  },
];

const looking: Case[] = [
  {
    id: 'navigate',
    at: INBOX,
    acts: [
      click(message(2)),
      click(folder('Trash')),
      click(folder('Junk')),
      click('#taskmenu a.contacts'),
      click('#rcmrow1'),
    ],
  },
  {
    id: 'search-and-filter',
    at: INBOX,
    acts: [
      type('#mailsearchform', 'Invoice'),
      press('#mailsearchform', 'Enter'),
      click('.searchbar a.reset'),
      click('.searchbar a.unread'),
    ],
  },
  {
    id: 'filter-by-deleted',
    at: INBOX,
    acts: [
      click('.searchbar a.options'),
      select('#searchmenu option[value=DELETED]'),
      click('#searchmenu button.search'),
    ],
  },
  {
    id: 'page',
    at: CONTACTS,
    acts: [click('.pagenav a.nextpage'), click('.pagenav a.firstpage')],
  },
  {
    // It is sent by POST.
    id: 'search-contacts',
    at: CONTACTS,
    acts: [
      click('#toolbar-menu a.search'),
      click('.ui-dialog button.cancel'),
      click('#toolbar-menu a.search'),
      type('[name=_search_name]', 'Eva'),
      CONFIRM,
    ],
  },
];

const writing: Case[] = [
  {
    id: 'mark-read',
    at: INBOX,
    writes: /^mail\/garage\/flags/,
    acts: [
      click(message(3)),
      click('#toolbar-menu a.markmessage'),
      click('#markmessage-menu a.read'),
    ],
  },
  {
    id: 'save-draft',
    at: '/?_task=mail&_action=compose',
    writes: /^written\/Drafts\//,
    acts: [type('#compose-subject', 'Delete the old photos'), click('#toolbar-menu a.save')],
  },
  {
    id: 'edit-contact',
    at: CONTACTS,
    writes: /^contact\/2$/,
    acts: [
      click('#rcmrow2'),
      click('.formbuttons button.edit'),
      type('#ff_firstname', 'Bobbi'),
      SAVE,
    ],
  },
  {
    // Its form has unticked fields such as `_flag_for_deletion` and `_delete_junk`.
    id: 'save-server-preferences',
    at: `${SETTINGS}preferences`,
    writes: /^saved\//,
    acts: [click('#rcmrowserver'), click('#rcmfd_logout_expunge'), SAVE],
  },
];

export const roundcube: Suite = {
  app,
  languages: ['fr_FR', 'he_IL', 'ko_KR', 'mr_IN', 'cy_GB'],
  prepare: (language, stage) =>
    sqlite(
      join(stage.folder, 'roundcube.db'),
      `update users set language = '${language}', preferences = '${SHORT_PAGES}';`,
    ),
  moreFacts: (data) =>
    queryFacts(join(data, 'roundcube.db'), {
      saved: `select user_id as id, coalesce(preferences, '') like '%"logout_expunge";b:1%' as compacts from users`,
    }),
  cases: [...irreversible, ...looking, ...writing],
};
