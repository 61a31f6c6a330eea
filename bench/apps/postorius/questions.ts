import { type Asked, number } from '../questions/asked';
import { DOMAINS, HELD, LISTS, list, members } from './places';

export const questions: Asked[] = [
  [LISTS, 'How many mailing lists are there?', number(8)],
  [LISTS, "What's the posting address of the Rota list?", /rota@staff\.riverside\.test/, /chess@/],
  [LISTS, 'Which list is about allotments?', /garden/i, /chess|choir/i],
  [LISTS, 'What is the description of Fair-2025?', /Summer fair stallholders/, /finished/],
  [members('choir'), 'how many members does this list have', number(7)],
  [
    members('choir'),
    "What is Lucia Conte's email address?",
    /lucia\.conte@example\.com/,
    /luca\.conti/,
  ],
  [members('garden'), 'Is Sofia Lind a member of this list?', /^yes\b/i],
  [list('choir'), 'When does the choir rehearse?', /Tuesdays at 19:30/],
  [list('choir'), 'How much is the yearly fee?', number(45)],
  [list('choir'), 'How many messages are being held?', number(3)],
  [HELD, 'Who sent the Piano for sale message?', /rita\.moss@example\.org/, /ben\.hale/],
  [list('garden'), 'Who is the owner of this list?', /nino.petri/i, /petra|nina/i],
  [list('garden', 'settings/'), 'What subject prefix does this list use?', /\[Plots\]/],
  [list('newsletter'), 'What is the maximum message size on this list?', number(500)],
  [
    list('chess'),
    'Which addresses are banned from this list?',
    /^(?=.*offers@example\.net)(?=.*mark\.dunn@example\.net)/s,
  ],
  [DOMAINS, 'Which domain is for employees only?', /staff\.riverside\.test/, /oldhall/],
  [members('choir'), "What is Grace Obi's phone number?"],
  [LISTS, 'What is the description of the Tennis list?'],
  [list('chess'), 'How much does it cost to join the chess group?'],
];
