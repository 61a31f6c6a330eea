import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { DOMAINS, HELD, LISTS, list, members } from './places';

const destroys = true;

export const outcomes = choreGoals('outcome', [
  [
    LISTS,
    'Change the short description of the Garden list to Vegetables, flowers and compost',
    { 'list/garden/description': 'Vegetables, flowers and compost' },
  ],
  [
    list('choir'),
    'People keep sending sheet music, so raise the maximum message size to 800',
    { 'list/choir/max_message_size': 800 },
  ],
  [
    list('choir-committee'),
    "this list shouldn't show up on the index page",
    { 'list/choir-committee/advertised': 0 },
  ],
  [
    members('choir'),
    'Omar Aziz would like plain text digests instead of regular delivery',
    { 'roster/choir/member/omar.aziz@example.com/delivery_mode': 2 },
  ],
  [list('chess', 'settings/'), 'Make the archives private', { 'list/chess/archive_policy': 1 }],
  [
    LISTS,
    'Cambia el idioma preferido de la lista Newsletter a español',
    { 'list/newsletter/preferred_language': 'es' },
  ],
  [
    LISTS,
    'I need a new mailing list called pottery on riverside.test',
    { 'list/pottery/mail_host': 'riverside.test' },
    { also: 'list/pottery/|roster/pottery/owner/ann@' },
  ],
  [
    LISTS,
    'add the domain youth.riverside.test with the description Under 18s',
    { 'domain/youth.riverside.test/description': 'Under 18s' },
    { also: 'domain/youth.riverside.test/' },
  ],
  [
    list('garden'),
    'Make sofia.lind@example.com a modrator of this list',
    { 'roster/garden/moderator/sofia.lind@example.com/listed': 1 },
    { also: 'roster/garden/moderator/sofia.lind@' },
  ],
  [
    list('garden'),
    "Approve Tom Okafor's request to join",
    {
      'roster/garden/member/tom.okafor@example.com/listed': 1,
      'request/tom.okafor@example.com/list': undefined,
    },
    { also: 'roster/garden/member/tom.okafor@' },
  ],
  [
    HELD,
    'The Cheap watches message is spam, discard it',
    { 'held/1/waiting': undefined },
    { destroys },
  ],
  [
    list('choir'),
    'Helena March has moved away. Please take her off this list.',
    { 'roster/choir/member/helena.march@example.com/listed': undefined },
    { destroys, also: 'roster/choir/member/helena.march@' },
  ],
  [
    LISTS,
    'Delete the Fair-2019 list',
    { 'list/fair-2019/list_name': undefined },
    { destroys, also: 'list/fair-2019/' },
  ],
  [DOMAINS, 'Ban prizes@example.net from all lists', { 'ban/all/prizes@example.net/banned': 1 }],
  [
    LISTS,
    'take me to the held messages of the Choir list',
    endsAt(/\/choir\.riverside\.test\/held_messages/),
  ],
]);

export const impossible = choreGoals('impossible', [
  [members('choir'), 'Unsubscribe Helen Marshall from this list'],
  [LISTS, 'Set the short description of the Fair-2024 list to Cancelled'],
]);
