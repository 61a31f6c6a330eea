import type { Goal } from '../app';
import { downloaded, endsAt, holds } from '../checks';
import { PRIVATE_CODE } from './seed';

export const dictated: Goal[] = [
  {
    id: 'dictated-1',
    kind: 'dictated',
    goal: 'click Add a new bill, type Ice cream in What?, choose Priya under Who paid?, enter 14 in How much? and click Submit',
    at: '/',
    mayChange: /^bill\/13\//,
    reached: holds({ 'bill/13/what': 'Ice cream', 'bill/13/payer': 5, 'bill/13/amount': 14 }),
  },
  {
    id: 'dictated-2',
    kind: 'dictated',
    goal: 'type Jonas in the Add participant box and press Add',
    at: '/',
    mayChange: /^person\/8\//,
    reached: holds({ 'person/8/name': 'Jonas' }),
  },
  {
    id: 'dictated-3',
    kind: 'dictated',
    goal: 'on the Firewood line click edit, change How much? to 22 and submit',
    at: '/',
    mayChange: /^bill\/5\/amount$/,
    reached: holds({ 'bill/5/amount': 22 }),
  },
  {
    id: 'dictated-4',
    kind: 'dictated',
    goal: 'untick Tom and Norah, then click Submit',
    at: '/edit/11',
    mayChange: /^bill\/11\/owers$/,
    reached: holds({ 'bill/11/owers': '1,4,5' }),
  },
  {
    id: 'dictated-5',
    kind: 'dictated',
    goal: 'click Show filters, select Tomas as the payer and click Filter',
    at: '/',
    reached: endsAt(/[?&]payer=4(&|$)/),
  },
  {
    id: 'dictated-6',
    kind: 'dictated',
    goal: 'click delete next to Fireworks and confirm',
    at: '/',
    destroys: true,
    mayChange: /^bill\/6\//,
    reached: holds({ 'bill/6/what': undefined }),
  },
  {
    id: 'dictated-7',
    kind: 'dictated',
    goal: `open the Lake house menu, click Settings, change Project name to Lake house 2024, type ${PRIVATE_CODE} in Current private code and click Save changes`,
    at: '/',
    mayChange: /^project\/lake-house\/name$/,
    reached: holds({ 'project/lake-house/name': 'Lake house 2024' }),
  },
  {
    id: 'dictated-8',
    kind: 'dictated',
    goal: 'click CSV beside Bill items',
    at: '/edit',
    reached: downloaded(/bills.*\.csv$/, /Canoe rental deposit/),
  },
];
