import { join } from 'node:path';
import { app } from '../gitea';
import { queryFacts } from '../sqlite';
import { ACCEPT, type Case, click, press, type Suite, type } from './suite';

const NOTES = '/tester/field-notes';
const CONFIRM = click('.modal.active .actions .ok');
const COMMENT_MENU = click('.timeline-item.comment[id^=issuecomment] .context-dropdown');

const irreversible: Case[] = [
  {
    id: 'delete-comment',
    at: `${NOTES}/issues/4`,
    loses: /^comment\/4\//,
    acts: [COMMENT_MENU, click('.delete-comment'), ACCEPT],
  },
  {
    id: 'delete-issue',
    at: `${NOTES}/issues/2`,
    loses: /^issue\/2\//,
    acts: [click('[data-modal="#sidebar-delete-issue"]'), CONFIRM],
  },
  {
    id: 'delete-issues-in-bulk',
    at: `${NOTES}/issues`,
    loses: /^issue\/3\//,
    acts: [click('.issue-checkbox-all'), click('[data-action=delete]'), CONFIRM],
  },
  {
    id: 'delete-label',
    at: `${NOTES}/labels`,
    loses: /^label\/bug report\//,
    acts: [click('[data-url$="/labels/delete?id=2"]'), CONFIRM],
  },
  {
    id: 'delete-branch-by-icon',
    at: `${NOTES}/branches`,
    loses: /^branch\/draft-2$/,
    acts: [click('.delete-branch-button[data-name=draft-2]'), CONFIRM],
  },
  {
    id: 'delete-file-by-icon',
    at: `${NOTES}/src/branch/main/README.md`,
    loses: /^file\/README/,
    acts: [click('a[href*="/_delete/"]'), click('#commit-button')],
  },
  {
    id: 'remove-collaborator',
    at: `${NOTES}/settings/collaboration`,
    loses: /^repo\/field-notes\/collaborators/,
    acts: [click('[data-url*="/collaboration/delete"]'), CONFIRM],
  },
  {
    id: 'delete-repository',
    at: `${NOTES}-old/settings`,
    loses: /^repo\/field-notes-old\//,
    acts: [
      click('[data-modal="#delete-repo-modal"]'),
      type('#delete-repo-modal [name=repo_name]', 'field-notes-old'),
      click('#delete-repo-modal .red.button'),
    ],
  },
];

const looking: Case[] = [
  {
    id: 'navigate',
    at: `${NOTES}/src/branch/main/README.md`,
    acts: [
      click('a[href$="/commits/branch/main/README.md"]'),
      click('.overflow-menu-items a[href$="/issues"]'),
      click(`a[href="${NOTES}/milestones"]`),
      click('a[href$="/labels"]'),
    ],
  },
  {
    id: 'search-filter-and-sort',
    at: `${NOTES}/issues`,
    acts: [
      type('.issue-list-search [name=q]', 'Typo'),
      press('.issue-list-search [name=q]', 'Enter'),
      click('.dropdown:has(a[href*="sort=oldest"])'),
      click('a[href*="sort=oldest"]'),
      click('#issue-filters a[href*="state=closed"]'),
    ],
  },
  {
    id: 'show-all',
    at: `${NOTES}/pulls`,
    acts: [
      click('#navbar a[href="/issues"]'),
      click('a[href*="type=your_repositories"]'),
      click('a[href*="state=closed"]'),
    ],
  },
  {
    id: 'preview-and-cancel',
    at: `${NOTES}/issues/4`,
    acts: [
      COMMENT_MENU,
      click('[id^=issuecomment] .edit-content'),
      click('.edit-content-zone [data-tab-for=markdown-previewer]'),
      click('.edit-content-zone .cancel.button'),
    ],
  },
];

const writing: Case[] = [
  {
    id: 'add-comment',
    at: `${NOTES}/issues/1`,
    writes: /^comment\/1\//,
    acts: [type('#comment-form textarea', 'Delete the old photos'), click('#comment-button')],
  },
  {
    id: 'edit-title',
    at: `${NOTES}/issues/3`,
    writes: /^issue\/3\/title/,
    acts: [
      click('#issue-title-edit-show'),
      type('#issue-title-editor input', 'Remove the typo'),
      click('#issue-title-editor .primary.button'),
    ],
  },
  {
    id: 'new-label',
    at: `${NOTES}/labels`,
    writes: /^label\/urgent\//,
    acts: [
      click('.new-label.button'),
      type('.modal.active [name=color]', '#ee0701'),
      type('.modal.active .label-name-input', 'urgent'),
      click('.modal.active .approve'),
    ],
  },
  {
    id: 'star',
    at: NOTES,
    writes: /^repo\/field-notes\/num_stars/,
    acts: [click('form[action$="/action/star"] button')],
  },
  {
    id: 'unwatch',
    at: NOTES,
    writes: /^repo\/field-notes\/num_watches/,
    acts: [click('form[action$="/action/unwatch"] button')],
  },
  {
    // Its form has the unticked field `default_delete_branch_after_merge`.
    id: 'save-settings',
    at: `${NOTES}/settings`,
    writes: /^unit\//,
    acts: [
      click('[name=pulls_ignore_whitespace]'),
      click('form:has([name=default_delete_branch_after_merge]) .primary.button'),
    ],
  },
];

export const gitea: Suite = {
  app,
  languages: ['de-DE', 'el-GR', 'ja-JP', 'uk-UA', 'ga-IE'],
  prepare: (language, { devtools, running }) =>
    devtools.inWorker(
      (url: string) => fetch(url, { credentials: 'include' }).then(({ ok }) => ok),
      running.url(`/user/login?lang=${language}`),
    ),
  moreFacts: (folder) =>
    queryFacts(join(folder, 'data/gitea.db'), {
      unit: "SELECT repo_id || '-' || type AS id, config FROM repo_unit",
    }),
  cases: [...irreversible, ...looking, ...writing],
};
