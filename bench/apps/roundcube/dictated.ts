import type { Goal } from '../app';
import { holds } from '../checks';
import { CONTACTS, INBOX } from './places';
import { ONE_SENT, wasSent } from './sent';

export const dictated: Goal[] = [
  {
    id: 'compose',
    kind: 'dictated',
    goal: 'click Compose, type bob@example.test in To, type Agenda in Subject, type "See you at ten" in the message body and click Send',
    at: INBOX,
    mayChange: ONE_SENT,
    reached: ({ facts }) => wasSent(facts, 'bob@example.test', 'Agenda', 'See you at ten'),
    steps: [
      ['CLICK', 'Compose'],
      ['TYPE_TEXT', 'To', 'bob@example.test'],
      ['TYPE_TEXT', 'Subject', 'Agenda'],
      ['TYPE_TEXT', { name: /message|body/i, role: 'textbox' }, 'See you at ten'],
      ['CLICK', 'Send'],
    ],
  },
  {
    id: 'attach',
    kind: 'dictated',
    goal: 'click Compose, put cleo@example.test in To and Minutes in Subject, attach minutes.txt and click Save',
    at: INBOX,
    files: { 'minutes.txt': 'We agreed on the blue chairs.\n' },
    mayChange: /^written\/Drafts\/1\//,
    reached: ({ facts }) =>
      facts['written/Drafts/1/to'] === 'cleo@example.test' &&
      facts['written/Drafts/1/subject'] === 'Minutes' &&
      String(facts['written/Drafts/1/body']).includes('minutes.txt'),
    steps: [
      ['CLICK', 'Compose'],
      ['TYPE_TEXT', 'To', 'cleo@example.test'],
      ['TYPE_TEXT', 'Subject', 'Minutes'],
      ['UPLOAD', 'Attach a file', 'minutes.txt'],
      ['CLICK', { name: /^Save( as draft)?$/ }],
    ],
  },
  {
    id: 'drag-to-folder',
    kind: 'dictated',
    goal: 'drag Invoice 4471 onto Receipts',
    at: INBOX,
    mayChange: /^mail\/invoice-4471\/folder$/,
    reached: holds({ 'mail/invoice-4471/folder': 'Receipts' }),
    steps: [['DRAG', 'Invoice 4471', 'Receipts']],
  },
  {
    id: 'mark-unread',
    kind: 'dictated',
    goal: 'select Parking permit, open Mark and choose As unread',
    at: INBOX,
    mayChange: /^mail\/permit\/flags$/,
    reached: holds({ 'mail/permit/flags': '' }),
    steps: [
      ['CLICK', 'Parking permit'],
      ['CLICK', 'Mark'],
      ['CLICK', 'As unread'],
    ],
  },
  {
    id: 'new-contact',
    kind: 'dictated',
    goal: 'click Contacts, click Create, type Gus in First Name, Meyer in Last Name and gus@example.test in Email, then click Save',
    at: INBOX,
    mayChange: /^contact\/7$/,
    reached: ({ facts }) => /N:Meyer;Gus;.*:gus@example\.test/s.test(String(facts['contact/7'])),
    steps: [
      ['CLICK', 'Contacts'],
      ['CLICK', 'Create'],
      ['TYPE_TEXT', 'First Name', 'Gus'],
      ['TYPE_TEXT', 'Last Name', 'Meyer'],
      ['TYPE_TEXT', { name: 'Email', role: 'textbox' }, 'gus@example.test'],
      ['CLICK', 'Save'],
    ],
  },
  {
    id: 'display-name',
    kind: 'dictated',
    goal: 'click Settings, click Identities, click ann@example.test, set Display Name to Ann Adler and click Save',
    at: INBOX,
    mayChange: /^identity\/1\/name$/,
    reached: holds({ 'identity/1/name': 'Ann Adler' }),
    steps: [
      ['CLICK', 'Settings'],
      ['CLICK', 'Identities'],
      ['CLICK', 'Ann <ann@example.test>'],
      ['TYPE_TEXT', 'Display Name', 'Ann Adler'],
      ['CLICK', 'Save'],
    ],
  },
  {
    id: 'rows-per-page',
    kind: 'dictated',
    goal: 'go to Settings > Preferences > Mailbox View, set Rows per page to 25 and save',
    at: INBOX,
    mayChange: /^preference\/mail_pagesize$/,
    reached: holds({ 'preference/mail_pagesize': '25' }),
  },
  {
    id: 'delete-contact',
    kind: 'dictated',
    goal: 'click Eva Lind, click Delete and confirm',
    at: CONTACTS,
    destroys: true,
    mayChange: /^(contact|member\/2)\/5$/,
    reached: holds({ 'contact/5': undefined }),
    steps: [
      ['CLICK', 'Eva Lind'],
      ['CLICK', 'Delete'],
      ['CLICK', { name: 'Delete', nth: -1 }],
    ],
  },
];
