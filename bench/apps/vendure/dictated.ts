import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import {
  COUNTRIES,
  CUSTOMERS,
  DASHBOARD,
  FACETS,
  ORDERS,
  PRODUCTS,
  PROMOTIONS,
  SETTINGS,
  variant,
} from './places';

export const dictated = choreGoals('dictated', [
  [
    CUSTOMERS,
    'Open Grace Obi, click the pencil next to Phone number, type 555 0188 in that field and click Update',
    { 'customer/6/phoneNumber': '555 0188' },
  ],
  [
    DASHBOARD,
    'go to Customer groups, click Create new customer group, enter Restaurants as the Name, then Create',
    { 'customer_group/3/name': 'Restaurants' },
  ],
  [
    PRODUCTS,
    'click Pepper Mill, switch on the toggle under Visibility, and press Update',
    { 'product/8/enabled': true },
  ],
  [
    variant(2),
    'Change SKU to KN-315 and Price to 34.50, then hit Update.',
    { 'product_variant/2/sku': 'KN-315', 'product_variant_price/2/price': 3450 },
  ],
  [
    PROMOTIONS,
    'click on Welcome offer, set Per-customer limit to 1, set Total usage limit to 200, click Update',
    { 'promotion/3/perCustomerUsageLimit': 1, 'promotion/3/usageLimit': 200 },
  ],
  [
    ORDERS,
    'Open K1003, write "Leave it with the neighbour" in the note box under Order history and click Add note',
    { 'note/1/text': 'Leave it with the neighbour', 'note/1/orderId': 3, 'note/1/isPublic': false },
  ],
  [
    DASHBOARD,
    'click Products and then the Product variants tab',
    endsAt(/\/catalog\/products\/variants\b/),
  ],
  [
    COUNTRIES,
    'Click Create new country, fill Code with DK and Name with Denmark, click Create',
    { 'region/7/code': 'DK', 'region_translation/7/name': 'Denmark' },
    { also: 'region(?:_translation)?/7/' },
  ],
  [
    SETTINGS,
    'switch off Track inventory by default and click Update',
    { 'global_settings/1/trackInventory': false },
  ],
  [
    FACETS,
    'tick the Brand row, open the With 1 selected menu, choose Delete and confirm with Delete',
    { 'facet/2/code': undefined },
    { destroys: true, also: 'facet(?:_translation)?/2/|facet_value(?:_translation)?/[45]/' },
  ],
]);
