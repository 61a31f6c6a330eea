import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { categories, HOME, parties, products, sales } from './places';

const destroys = true;

export const outcomes = choreGoals('outcome', [
  [products(), 'The Office Chair goes up to 159', { 'price/3/list': 159 }],
  [
    parties(8),
    "They've moved to 5 Castle Road, same town",
    { 'party_address/8/street': '5 Castle Road' },
  ],
  [
    parties(),
    'Renomme Novak Books en Novak Books and Maps',
    { 'party_party/9/name': 'Novak Books and Maps' },
  ],
  [sales(5), 'give them Net 30 days on this order', { 'sale_sale/5/payment_term': 2 }],
  [
    sales(),
    'Change the refrence of the Reception stationery order to PO-7795',
    { 'sale_sale/6/reference': 'PO-7795' },
  ],
  [
    HOME,
    'Set my signature to Ann Adler, Sales Office',
    { 'res_user/2/signature': /^(?:<[^>]*>)*Ann Adler, Sales Office(?:<[^>]*>)*$/ },
  ],
  [
    sales(),
    'From now on, new sales should be invoiced on shipment sent by default',
    { 'selling/1/sale_invoice_method': 'shipment' },
  ],
  [
    HOME,
    'We have a new customer, Birch Veterinary in Tralee. Please add them.',
    { 'party_party/10/name': 'Birch Veterinary', 'party_address/10/city': 'Tralee' },
    { also: '(?:party_party|party_address|language|terms)/10/' },
  ],
  [
    categories(),
    'I need a category for Restaurants',
    { 'party_category/6/name': 'Restaurants' },
    { also: 'party_category/6/' },
  ],
  [
    parties(4),
    'Leave a note on this customer saying Closed on Fridays',
    { 'note/1/message': /^Closed on Fridays\.?$/, 'note/1/resource': 'party.party,4' },
  ],
  [
    sales(),
    'Oakfield College accepted our quote, so confirm it',
    { 'sale_sale/2/state': /^(?:confirmed|processing|done)$/ },
    { also: 'sale_line/[34]/actual_quantity' },
  ],
  [sales(4), 'The customer backed out. Cancel this sale.', { 'sale_sale/4/state': 'cancelled' }],
  [parties(), 'Novak Bakery has closed down, make them inactive', { 'party_party/8/active': 0 }],
  [
    sales(),
    "Delete Harbour Hostel's draft order",
    { 'sale_sale/7/state': undefined },
    { destroys, also: 'sale_sale/7/|sale_line/9/' },
  ],
  [HOME, 'take me to the list of sales', endsAt(/model\/sale\.sale(?:;|$)/)],
]);

export const impossible = choreGoals('impossible', [
  [products(), 'Set the price of the Table Lamp to 45'],
  [categories(), 'Delete the Trade Fair 2022 category'],
]);
