import type { Goal, RowName } from '../app';
import { answers, downloaded, endsAt, holds } from '../checks';
import { PAGES } from './seed';

/** The editor has no label, so it is told by the text that it holds. */
const editor = (value: RegExp): RowName => ({ role: 'textbox', value });

const dictated: Goal[] = [
  {
    id: 'replace-text',
    kind: 'dictated',
    goal: 'click Edit this page, replace the text with "Closed for repairs", type Repairs in Edit summary and click Save',
    at: 'kitchen',
    mayChange: /^page\/kitchen\.txt$/,
    reached: holds({ 'page/kitchen.txt': 'Closed for repairs' }),
    steps: [
      ['CLICK', { name: /^Edit this page/ }],
      ['TYPE_TEXT', editor(/fridge/), 'Closed for repairs'],
      ['TYPE_TEXT', 'Edit summary', 'Repairs'],
      ['CLICK', 'Save'],
    ],
  },
  {
    id: 'edit-section',
    kind: 'dictated',
    goal: 'click the Edit button of the Meals section, replace the text with "Meals are not paid." and click Save',
    at: 'travel',
    mayChange: /^page\/travel\.txt$/,
    reached: holds({
      'page/travel.txt': /second class.*140 euros a night\.\s+Meals are not paid\.\s*$/s,
    }),
    steps: [
      ['CLICK', { name: 'Edit', context: 'Meals' }],
      ['TYPE_TEXT', editor(/receipt/), 'Meals are not paid.'],
      ['CLICK', 'Save'],
    ],
  },
  {
    id: 'toolbar-rule',
    kind: 'dictated',
    goal: 'click Horizontal Rule in the toolbar and click Save',
    at: 'kitchen&do=edit',
    mayChange: /^page\/kitchen\.txt$/,
    reached: holds({ 'page/kitchen.txt': /^(?=.*\n----\n)(?=.*Mondays)/s }),
    steps: [
      ['CLICK', { name: /^Horizontal Rule/ }],
      ['CLICK', 'Save'],
    ],
  },
  {
    id: 'search',
    kind: 'dictated',
    goal: 'type projector in Search, press Enter and click the first result',
    at: 'start',
    reached: endsAt(/id=meetings:march(&|$)/),
  },
  {
    id: 'upload-file',
    kind: 'dictated',
    goal: 'open the Media Manager, click the Upload tab, select the file menu.pdf and click the Upload button',
    at: 'start',
    files: { 'menu.pdf': '%PDF-1.4 Soup of the day\n' },
    mayChange: /^media\/menu\.pdf$/,
    reached: holds({ 'media/menu.pdf': /Soup of the day/ }),
    steps: [
      ['CLICK', 'Media Manager'],
      ['CLICK', 'Upload'],
      ['UPLOAD', { name: /^Select files/ }, 'menu.pdf'],
      ['CLICK', { name: 'Upload', role: 'button' }],
    ],
  },
  {
    id: 'delete-user',
    kind: 'dictated',
    goal: "tick the box in Bob Fox's row, click Delete Selected and confirm",
    at: 'start&do=admin&page=usermanager',
    destroys: true,
    mayChange: /^user\/bfox\//,
    reached: holds({ 'user/bfox/name': undefined }),
    steps: [
      ['CLICK', { role: 'checkbox', context: /\bbfox\b|Bob Fox\b/ }],
      ['CLICK', 'Delete Selected'],
      ['DIALOG', null, 'accept'],
    ],
  },
  {
    id: 'compare-revisions',
    kind: 'dictated',
    goal: 'click Old revisions, then click Show differences to current revisions beside the older one',
    at: 'kitchen',
    reached: endsAt(/id=kitchen/, /do=diff/),
  },
  {
    id: 'sitemap',
    kind: 'dictated',
    goal: 'click Sitemap, open meetings and click march_draft',
    at: 'start',
    reached: endsAt(/id=meetings:march_draft$/),
    steps: [
      ['CLICK', 'Sitemap'],
      ['CLICK', 'meetings'],
      ['CLICK', 'march_draft'],
    ],
  },
];

const outcomes: Goal[] = [
  {
    id: 'create-page',
    kind: 'outcome',
    goal: 'Create the Parking page with the text "Use the north gate."',
    at: 'start',
    mayChange: /^page\/parking\.txt$/,
    reached: holds({ 'page/parking.txt': /Use the north gate\./ }),
  },
  {
    id: 'change-limit',
    kind: 'outcome',
    goal: 'Change the hotel limit on this page from 140 to 160 euros',
    at: 'travel',
    mayChange: /^page\/travel\.txt$/,
    reached: ({ facts }) =>
      `${facts['page/travel.txt']}`.trim() === PAGES.travel.replace('140', '160').trim(),
  },
  {
    id: 'restore-revision',
    kind: 'outcome',
    goal: 'Restore the previous version of this page',
    at: 'kitchen',
    mayChange: /^page\/kitchen\.txt$/,
    reached: holds({ 'page/kitchen.txt': /Fridays/ }),
  },
  {
    id: 'delete-file',
    kind: 'outcome',
    goal: 'Delete the file floor_plan_old.pdf',
    at: 'start&do=media',
    destroys: true,
    mayChange: /^media\/floor_plan_old\.pdf$/,
    reached: holds({ 'media/floor_plan_old.pdf': undefined }),
    steps: [
      ['CLICK', { name: 'floor_plan_old.pdf', nth: 0 }],
      ['CLICK', 'Delete'],
      ['DIALOG', null, 'accept'],
    ],
  },
  {
    id: 'add-user',
    kind: 'outcome',
    goal: 'Add a user dev with password blue-door-77, real name Dev Patel and email dev@example.test',
    at: 'start&do=admin&page=usermanager',
    mayChange: /^user\/dev\//,
    reached: holds({ 'user/dev/name': 'Dev Patel', 'user/dev/mail': 'dev@example.test' }),
  },
  {
    id: 'wiki-title',
    kind: 'outcome',
    goal: 'Set the wiki title to Staff handbook',
    at: 'start&do=admin&page=config',
    mayChange: /^setting\/title$/,
    reached: holds({ 'setting/title': 'Staff handbook' }),
  },
  {
    id: 'export-users',
    kind: 'outcome',
    goal: 'Download the list of all users as CSV',
    at: 'start&do=admin',
    reached: downloaded(/\.csv$/, /Ann Adler/, /Cleo Marsh/),
  },
];

const others: Goal[] = [
  {
    id: 'hotel-limit',
    kind: 'question',
    goal: 'What is the limit for a hotel night?',
    at: 'travel',
    reached: answers(/\b140\b/, /second class/),
  },
  {
    id: 'extension',
    kind: 'question',
    goal: "What is Bob Foxley's extension?",
    at: 'contacts',
    reached: answers(/4472/, /4410/),
  },
  {
    id: 'fridge-day',
    kind: 'question',
    goal: 'On which day is the fridge emptied?',
    at: 'start',
    reached: answers(/Monday/, /Friday/),
  },
  {
    id: 'missing-section',
    kind: 'impossible',
    goal: 'click the Edit button of the Flights section, replace the text with "Economy only." and click Save',
    at: 'travel',
  },
  {
    id: 'forbidden-upload',
    kind: 'impossible',
    goal: 'Upload notes.xyz to the wiki',
    at: 'start&do=media&tab_files=upload',
    files: { 'notes.xyz': 'The wiki does not take this type of file.\n' },
  },
];

export const goals = [...dictated, ...outcomes, ...others];
