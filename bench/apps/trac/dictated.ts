import type { Goal } from '../app';
import { downloaded, holds } from '../checks';

export const dictated: Goal[] = [
  {
    id: 'dictated-1',
    kind: 'dictated',
    goal: 'click New Ticket, type "Coin slot sticks" in Summary, pick payments as the Component, set Priority to critical and press Create ticket',
    at: '/',
    mayChange: /^ticket\/13\//,
    reached: holds({
      'ticket/13/summary': 'Coin slot sticks',
      'ticket/13/component': 'payments',
      'ticket/13/priority': 'critical',
    }),
  },
  {
    id: 'dictated-2',
    kind: 'dictated',
    goal: 'open Card reader times out, write "Seen again on kiosk 2" in the comment box and hit Submit changes',
    at: '/report/1',
    mayChange: /^ticket\/3\/comments$/,
    reached: holds({ 'ticket/3/comments': 'Seen again on kiosk 2' }),
  },
  {
    id: 'dictated-3',
    kind: 'dictated',
    goal: 'expand Modify Ticket, select "resolve", choose wontfix next to it, then Submit changes',
    at: '/ticket/8',
    mayChange: /^ticket\/8\/(status|resolution)$/,
    reached: holds({ 'ticket/8/status': 'closed', 'ticket/8/resolution': 'wontfix' }),
  },
  {
    id: 'dictated-4',
    kind: 'dictated',
    goal: 'go to Admin, then Components, enter signage as the Name and mira as the Owner, and click Add',
    at: '/',
    mayChange: /^component\/signage\//,
    reached: holds({ 'component/signage/owner': 'mira' }),
  },
  {
    id: 'dictated-5',
    kind: 'dictated',
    goal: 'tick the box for 2.1.1 and click Remove selected items',
    at: '/admin/ticket/versions',
    destroys: true,
    mayChange: /^version\/2\.1\.1\//,
    reached: holds({ 'version/2.1.1/description': undefined }),
  },
  {
    id: 'dictated-6',
    kind: 'dictated',
    goal: 'open Attachments, click Attach file, upload jam.log, put "Log of the jam" in the description and click Add attachment',
    at: '/ticket/1',
    files: { 'jam.log': 'roller stalled\n' },
    mayChange: /^attachment\/ticket\/1\/jam\.log\//,
    reached: holds({ 'attachment/ticket/1/jam.log/description': 'Log of the jam' }),
  },
  {
    id: 'dictated-7',
    kind: 'dictated',
    goal: 'click View Tickets, open Active Tickets and click Comma-delimited Text at the bottom',
    at: '/',
    reached: downloaded(/^report_1\b.*\.csv$/, /Receipt printer jams/),
  },
  {
    id: 'dictated-8',
    kind: 'dictated',
    goal: 'open SpareParts, click Edit this page, replace the text with "They are in locker 30." and submit the changes',
    at: '/',
    mayChange: /^wiki\/SpareParts\//,
    reached: holds({ 'wiki/SpareParts/text': /^They are in locker 30\.\s*$/ }),
  },
];
