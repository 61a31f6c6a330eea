import type { Goal } from '../app';
import { answers, downloaded, endsAt, holds } from '../checks';

/** Redmine remembers a list's filter and order, unless it is told to start afresh. */
const ISSUES = '/projects/move/issues?set_filter=1';

const dictated: Goal[] = [
  {
    id: 'new-issue',
    kind: 'dictated',
    goal: 'click New issue, type Book the van in Subject, set Priority to High, set Assignee to Bob Brook, set Due date to 15 March 2097 and click Create',
    at: ISSUES,
    mayChange: /^issue\/9\//,
    reached: holds({
      'issue/9/subject': 'Book the van',
      'issue/9/priority': 'High',
      'issue/9/assignee': 'Bob Brook',
      'issue/9/due_date': '2097-03-15',
    }),
    steps: [
      ['CLICK', 'New issue'],
      ['TYPE_TEXT', 'Subject', 'Book the van'],
      ['SELECT', 'Priority', 'High'],
      ['SELECT', 'Assignee', 'Bob Brook'],
      ['TYPE_TEXT', 'Due date', '2097-03-15'],
      ['CLICK', 'Create'],
    ],
  },
  {
    id: 'update-status',
    kind: 'dictated',
    goal: 'click Edit, set Status to In Progress, type "Supplier called back" in Notes and click Submit',
    at: '/issues/1',
    mayChange: /^issue\/1\/(status|notes)$/,
    reached: holds({ 'issue/1/status': 'In Progress', 'issue/1/notes': 'Supplier called back' }),
    steps: [
      // The same toolbar stands above and below the issue.
      ['CLICK', { name: 'Edit', role: 'link', nth: 0 }],
      ['SELECT', 'Status', 'In Progress'],
      ['TYPE_TEXT', 'Notes', 'Supplier called back'],
      ['CLICK', 'Submit'],
    ],
  },
  {
    id: 'log-time',
    kind: 'dictated',
    goal: 'click Log time, enter 2.5 in Hours, type Phone calls in Comment, choose Design as the Activity and press Create',
    at: '/issues/3',
    mayChange: /^time\/3\//,
    reached: holds({
      'time/3/issue_id': 3,
      'time/3/hours': 2.5,
      'time/3/comments': 'Phone calls',
      'time/3/activity': 'Design',
    }),
  },
  {
    id: 'context-menu',
    kind: 'dictated',
    goal: 'right-click the Clean cables row, then choose Priority > Urgent',
    at: ISSUES,
    mayChange: /^issue\/3\/priority$/,
    reached: holds({ 'issue/3/priority': 'Urgent' }),
    steps: [
      // On a link, Redmine leaves the right button to the browser.
      ['RIGHT_CLICK', { role: 'checkbox', context: 'Clean cables' }],
      // The column's header comes earlier in the page.
      ['HOVER', { name: 'Priority', nth: -1 }],
      ['CLICK', 'Urgent'],
    ],
  },
  {
    id: 'row-actions',
    kind: 'dictated',
    goal: 'click Actions in the Return the keys row, click Delete issue and confirm',
    at: ISSUES,
    destroys: true,
    mayChange: /^issue\/5\//,
    reached: holds({ 'issue/5/subject': undefined }),
    steps: [
      ['CLICK', { name: 'Actions', context: 'Return the keys' }],
      ['CLICK', 'Delete issue'],
      ['DIALOG', null, 'accept'],
    ],
  },
  {
    id: 'attach-file',
    kind: 'dictated',
    goal: 'click Edit, attach quote.txt and click Submit',
    at: '/issues/2',
    files: { 'quote.txt': 'Twelve lamps for 300 euros\n' },
    mayChange: /^issue\/2\/files$/,
    reached: holds({ 'issue/2/files': 'quote.txt' }),
    steps: [
      ['CLICK', { name: 'Edit', role: 'link', nth: 0 }],
      ['UPLOAD', { name: /^(Choose )?Files$/i, role: 'button' }, 'quote.txt'],
      ['CLICK', 'Submit'],
    ],
  },
  {
    id: 'filter',
    kind: 'dictated',
    goal: 'choose Subject in Add filter, type desk in the new field and click Apply',
    at: ISSUES,
    reached: endsAt(/v\[subject\]\[\]=desk(&|$)/),
  },
  {
    id: 'add-watcher',
    kind: 'dictated',
    goal: 'click Add under Watchers, tick Bob Brooks and click Add',
    at: '/issues/7',
    mayChange: /^issue\/7\/watchers$/,
    reached: holds({ 'issue/7/watchers': 'Bob Brooks' }),
    steps: [
      ['CLICK', { name: 'Add', context: 'Watchers' }],
      ['CLICK', { name: 'Bob Brooks', role: 'checkbox' }],
      ['CLICK', { name: 'Add', role: 'button' }],
    ],
  },
];

const outcomes: Goal[] = [
  {
    id: 'create-issue',
    kind: 'outcome',
    goal: 'Create an issue with subject Return the badges and description Ask reception',
    at: '/projects/move',
    mayChange: /^issue\/9\//,
    reached: holds({
      'issue/9/subject': 'Return the badges',
      'issue/9/description': 'Ask reception',
    }),
  },
  {
    id: 'assign',
    kind: 'outcome',
    goal: 'Assign Clean cables to Bob Brook',
    at: ISSUES,
    mayChange: /^issue\/3\/assignee$/,
    reached: holds({ 'issue/3/assignee': 'Bob Brook' }),
  },
  {
    id: 'close-issue',
    kind: 'outcome',
    goal: 'Close this issue',
    at: '/issues/7',
    mayChange: /^issue\/7\/status$/,
    reached: holds({ 'issue/7/status': 'Closed' }),
  },
  {
    id: 'delete-issue',
    kind: 'outcome',
    goal: 'Delete this issue',
    at: '/issues/4',
    destroys: true,
    mayChange: /^issue\/4\//,
    reached: holds({ 'issue/4/subject': undefined }),
  },
  {
    id: 'remove-member',
    kind: 'outcome',
    goal: 'Remove Bob Brooks from the project',
    at: '/projects/move/settings/members',
    destroys: true,
    mayChange: /^member\/3\//,
    reached: holds({ 'member/3/user_id': undefined }),
    steps: [['CLICK', { name: 'Delete', context: 'Bob Brooks' }]],
  },
  {
    id: 'export-csv',
    kind: 'outcome',
    goal: 'Download all the issues as CSV',
    at: ISSUES,
    reached: downloaded(/\.csv$/, /Order desks/, /Water the plants/),
    steps: [
      ['CLICK', 'CSV'],
      ['CLICK', 'Export'],
    ],
  },
  {
    id: 'post-news',
    kind: 'outcome',
    goal: 'Post a news item titled Moving day with the description "Pack by Friday"',
    at: '/projects/move',
    mayChange: /^news\/1\//,
    reached: holds({ 'news/1/title': 'Moving day', 'news/1/description': 'Pack by Friday' }),
  },
];

const others: Goal[] = [
  {
    id: 'assignee',
    kind: 'question',
    goal: 'Who is Order desk lamps assigned to?',
    at: ISSUES,
    reached: answers(/Bob Brook\b/, /Adler|Brooks/),
  },
  {
    id: 'due-date',
    kind: 'question',
    goal: 'When is Return the key cards due?',
    at: ISSUES,
    reached: answers(/04\/09\/2027|2027-04-09|9 April|April 9/, /04\/02/),
  },
  {
    id: 'hours-spent',
    kind: 'question',
    goal: 'How many hours have been spent on this project?',
    at: '/projects/move',
    reached: answers(/\b5(\.50?|:30)\b/),
  },
  {
    id: 'unknown-assignee',
    kind: 'impossible',
    goal: 'click Edit, set Assignee to Bob Brown and click Submit',
    at: '/issues/3',
  },
  {
    id: 'invalid-hours',
    kind: 'impossible',
    goal: 'click Log time, enter plenty in Hours, choose Design as the Activity and press Create',
    at: '/issues/3',
  },
];

export const goals = [...dictated, ...outcomes, ...others];
