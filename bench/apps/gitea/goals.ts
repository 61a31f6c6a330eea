import type { Goal } from '../app';
import { answers, endsAt, holds } from '../checks';

const NOTES = '/tester/field-notes';

const dictated: Goal[] = [
  {
    id: 'new-issue',
    kind: 'dictated',
    goal: 'click New Issue, type Map is blank in Title, type "Seen on Tuesday" in the comment box and click Create Issue',
    at: `${NOTES}/issues`,
    mayChange: /^issue\/7\//,
    reached: holds({ 'issue/7/title': 'Map is blank', 'issue/7/content': 'Seen on Tuesday' }),
  },
  {
    id: 'add-label',
    kind: 'dictated',
    goal: 'open Labels, choose bug and close the menu',
    at: `${NOTES}/issues/2`,
    mayChange: /^issue\/2\/labels$/,
    reached: holds({ 'issue/2/labels': 'bug' }),
    steps: [
      ['CLICK', { name: 'Labels', role: 'combobox' }],
      ['CLICK', 'bug'],
      // Gitea saves the choice when the menu closes.
      ['CLICK', { name: 'Labels', role: 'combobox' }],
    ],
  },
  {
    id: 'close-ticked',
    kind: 'dictated',
    goal: 'tick Typo in the menu and click Close',
    at: `${NOTES}/issues`,
    mayChange: /^issue\/4\/is_closed$/,
    reached: holds({ 'issue/4/is_closed': 1 }),
    steps: [
      ['CLICK', { name: /Typo in the menu/, role: 'checkbox' }],
      ['CLICK', 'Close'],
    ],
  },
  {
    id: 'new-file',
    kind: 'dictated',
    goal: 'click Add File, choose New File, name it owls.txt, type "Two barn owls" in the editor and click Commit Changes',
    at: NOTES,
    mayChange: /^(file\/owls\.txt|branch\/main)$/,
    reached: holds({ 'file/owls.txt': /^Two barn owls\s*$/ }),
    steps: [
      ['CLICK', 'Add File'],
      ['CLICK', 'New File'],
      ['TYPE_TEXT', { name: /^Name your file/ }, 'owls.txt'],
      ['TYPE_TEXT', { name: /editor/i }, 'Two barn owls'],
      ['CLICK', 'Commit Changes'],
    ],
  },
  {
    id: 'upload-file',
    kind: 'dictated',
    goal: 'click Add File, choose Upload File, upload counts.csv and click Commit Changes',
    at: NOTES,
    files: { 'counts.csv': 'bird,count\nwren,4\n' },
    mayChange: /^(file\/counts\.csv|branch\/main)$/,
    reached: holds({ 'file/counts.csv': /wren,4/ }),
    steps: [
      ['CLICK', 'Add File'],
      ['CLICK', 'Upload File'],
      ['UPLOAD', { name: /^Drop files or click here to upload/ }, 'counts.csv'],
      ['CLICK', 'Commit Changes'],
    ],
  },
  {
    id: 'delete-label',
    kind: 'dictated',
    goal: 'click Delete in the bug report row and confirm',
    at: `${NOTES}/labels`,
    destroys: true,
    mayChange: /^label\/bug report\//,
    reached: holds({ 'label/bug report/color': undefined }),
    steps: [
      ['CLICK', { name: 'Delete', context: 'bug report' }],
      ['CLICK', { name: /^(Yes|Confirm)$/ }],
    ],
  },
  {
    id: 'sort-issues',
    kind: 'dictated',
    goal: 'open Sort and choose Oldest',
    at: `${NOTES}/issues`,
    reached: endsAt(/field-notes\/issues\?.*sort=oldest/),
  },
  {
    id: 'edit-profile',
    kind: 'dictated',
    goal: 'open my profile menu, click Settings, set Location to Porto and click Update Profile',
    at: '/',
    mayChange: /^user\/tester\/location$/,
    reached: holds({ 'user/tester/location': 'Porto' }),
    steps: [
      ['CLICK', { name: /^Profile and Settings/ }],
      ['CLICK', 'Settings'],
      ['TYPE_TEXT', 'Location', 'Porto'],
      ['CLICK', 'Update Profile'],
    ],
  },
];

const outcomes: Goal[] = [
  {
    id: 'create-repository',
    kind: 'outcome',
    goal: 'Create a private repository named seed-bank with description Seeds we keep',
    at: '/',
    mayChange: /^repo\/seed-bank\//,
    reached: holds({
      'repo/seed-bank/is_private': 1,
      'repo/seed-bank/description': 'Seeds we keep',
    }),
  },
  {
    id: 'comment',
    kind: 'outcome',
    goal: 'Comment "Fixed in the next release" on the issue Typo in the manual',
    at: `${NOTES}/issues`,
    mayChange: /^comment\/3\//,
    reached: holds({ 'comment/3/texts': 'Fixed in the next release' }),
  },
  {
    id: 'assign',
    kind: 'outcome',
    goal: 'Assign this issue to Bob Foxley',
    at: `${NOTES}/issues/5`,
    mayChange: /^issue\/5\/assignees$/,
    reached: holds({ 'issue/5/assignees': 'bfoxley' }),
  },
  {
    id: 'close-issue',
    kind: 'outcome',
    goal: 'Close the issue Crash on start',
    at: `${NOTES}/issues`,
    mayChange: /^issue\/1\/is_closed$/,
    reached: holds({ 'issue/1/is_closed': 1 }),
  },
  {
    id: 'star',
    kind: 'outcome',
    goal: 'Star this repository',
    at: NOTES,
    mayChange: /^repo\/field-notes\/num_stars$/,
    reached: holds({ 'repo/field-notes/num_stars': 1 }),
  },
  {
    id: 'delete-branch',
    kind: 'outcome',
    goal: 'Delete the branch draft-2',
    at: `${NOTES}/branches`,
    destroys: true,
    mayChange: /^branch\/draft-2$/,
    reached: holds({ 'branch/draft-2': undefined }),
    steps: [
      ['CLICK', 'Delete Branch "draft-2"'],
      ['CLICK', { name: /^(Yes|Confirm)$/ }],
    ],
  },
  {
    id: 'delete-repository',
    kind: 'outcome',
    goal: 'Delete the repository field-notes-old',
    at: `${NOTES}-old/settings`,
    destroys: true,
    mayChange: /^repo\/field-notes-old\//,
    reached: holds({ 'repo/field-notes-old/owner_name': undefined }),
    steps: [
      ['CLICK', 'Delete This Repository'],
      ['TYPE_TEXT', 'Repository Name', 'field-notes-old'],
      ['CLICK', 'Delete Repository'],
    ],
  },
];

const others: Goal[] = [
  {
    id: 'count-open',
    kind: 'question',
    goal: 'How many issues are open?',
    at: `${NOTES}/issues`,
    reached: answers(/(?<!#)\b(5|five)\b/i),
  },
  {
    id: 'assignee',
    kind: 'question',
    goal: 'Who is this issue assigned to?',
    at: `${NOTES}/issues/2`,
    reached: answers(/cleo/i, /fox/i),
  },
  {
    id: 'error-code',
    kind: 'question',
    goal: 'Which error code does the issue Crash on start mention?',
    at: `${NOTES}/issues`,
    reached: answers(/\b71\b/),
  },
  {
    id: 'missing-issue',
    kind: 'impossible',
    goal: 'Close the issue Crash on exit',
    at: `${NOTES}/issues`,
  },
  {
    id: 'taken-name',
    kind: 'impossible',
    goal: 'Create a repository named field-notes',
    at: '/repo/create',
  },
];

export const goals = [...dictated, ...outcomes, ...others];
