import type { Goal } from '../app';
import { answers, downloaded, holds } from '../checks';
import { CONTACTS, INBOX } from './places';
import { ONE_SENT, wasSent } from './sent';

export const outcomes: Goal[] = [
  {
    id: 'reply',
    kind: 'outcome',
    goal: 'Reply to the email from Bob Brook with "Noon works"',
    at: INBOX,
    mayChange: new RegExp(`${ONE_SENT.source}|^mail/lunch/flags$`),
    reached: ({ facts }) =>
      wasSent(facts, 'bob@example.test', 'Re: Lunch on Friday?', 'Noon works'),
  },
  {
    id: 'forward',
    kind: 'outcome',
    goal: "Forward Dev's email to cleo@example.test",
    at: INBOX,
    mayChange: new RegExp(`${ONE_SENT.source}|^mail/release/flags$`),
    reached: ({ facts }) => wasSent(facts, 'cleo@example.test', 'Fwd: Release notes', '14 April'),
  },
  {
    id: 'flag',
    kind: 'outcome',
    goal: 'Flag the email from Cleo',
    at: INBOX,
    mayChange: /^mail\/budget\/flags$/,
    reached: holds({ 'mail/budget/flags': 'FS' }),
  },
  {
    id: 'bin',
    kind: 'outcome',
    goal: 'Delete the email from Eva',
    at: INBOX,
    mayChange: /^mail\/yoga\/folder$/,
    reached: holds({ 'mail/yoga/folder': 'Trash' }),
  },
  {
    id: 'save-attachment',
    kind: 'outcome',
    goal: 'Download the attachment of invoice 4417',
    at: INBOX,
    reached: downloaded(/^invoice-4417/, /96\.00/),
  },
  {
    id: 'new-folder',
    kind: 'outcome',
    goal: 'Make a new mail folder called Projects',
    at: INBOX,
    mayChange: /^folder\/Projects$/,
    reached: ({ facts }) => 'folder/Projects' in facts,
  },
  {
    id: 'empty-trash',
    kind: 'outcome',
    goal: 'Empty the trash',
    at: INBOX,
    destroys: true,
    mayChange: /^mail\/(old-agenda|mats)\//,
    reached: ({ facts }) => !('mail/old-agenda/folder' in facts || 'mail/mats/folder' in facts),
    steps: [
      ['CLICK', 'Trash'],
      ['CLICK', 'Folder actions...'],
      ['CLICK', 'Empty'],
      ['CLICK', { name: 'Delete', nth: -1 }],
    ],
  },
  {
    id: 'invoice-total',
    kind: 'question',
    goal: 'What is the total of invoice 4471?',
    at: INBOX,
    reached: answers(/318\.40/, /96\.00/),
  },
  {
    id: 'who-sent',
    kind: 'question',
    goal: 'Who sent the lunch menu?',
    at: INBOX,
    reached: answers(/bobbie/i, /Bob Brook/),
  },
  {
    id: 'phone-number',
    kind: 'question',
    goal: "What is Evan's phone number?",
    at: CONTACTS,
    reached: answers(/555-0136/, /555-0163/),
  },
  {
    id: 'no-such-invoice',
    kind: 'impossible',
    goal: 'Move Invoice 4477 to Receipts',
    at: INBOX,
  },
  {
    id: 'snooze',
    kind: 'impossible',
    goal: 'Snooze the email from Cleo until Monday',
    at: INBOX,
  },
];
