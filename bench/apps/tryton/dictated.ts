import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { categories, HOME, parties, products, sales } from './places';

export const dictated = choreGoals('dictated', [
  [
    parties(),
    'Click New, type Larch Pharmacy in Name and click Save',
    { 'party_party/10/name': 'Larch Pharmacy' },
    { also: '(?:party_party|party_address|language|terms)/10/' },
  ],
  [
    parties(3),
    'change City to Kinsale, set Postal Code to P17 E4H2 and press Save',
    { 'party_address/3/city': 'Kinsale', 'party_address/3/postal_code': 'P17 E4H2' },
  ],
  [products(), 'Double-click Floor Lamp, put 95 in List Price, then Save.', { 'price/2/list': 95 }],
  [
    sales(5),
    'open the Other Info tab, enter "Ring before delivery" in Comment and save',
    { 'sale_sale/5/comment': 'Ring before delivery' },
  ],
  [
    sales(7),
    'hit the Quote button',
    { 'sale_sale/7/state': 'quotation' },
    { also: 'sale_sale/7/number' },
  ],
  [HOME, 'In the menu expand Product, then click Products', endsAt(/model\/product\.template\b/)],
  [
    products(6),
    'untick Salable and click Save',
    { 'product_template/6/salable': 0 },
    { also: 'product_template/6/sale_uom' },
  ],
  [
    HOME,
    'Click Ann Adler, replace the Email with ann.adler@example.com and click OK',
    { 'res_user/2/email': 'ann.adler@example.com' },
  ],
  [parties(5), 'pick Dutch in the Language dropdown and save', { 'language/5/lang': 17 }],
  [
    categories(4),
    'Open the Categories menu above the form, choose Delete and confirm with OK',
    { 'party_category/4/name': undefined },
    { destroys: true, also: 'party_category/4/' },
  ],
]);
