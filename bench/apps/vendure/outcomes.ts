import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import {
  COLLECTIONS,
  COUNTRIES,
  CUSTOMERS,
  DASHBOARD,
  ORDERS,
  PRODUCTS,
  PROMOTIONS,
  TAX_RATES,
  variant,
} from './places';

const destroys = true;
/** A deleted record stays, with the time of its deletion. */
const SOME_TIME = /\d/;

export const outcomes = choreGoals('outcome', [
  [
    CUSTOMERS,
    'Luca Conti rang, his new phone number is 555 0207',
    { 'customer/4/phoneNumber': '555 0207' },
  ],
  [
    PRODUCTS,
    'Rename the Espresso Cup product to Espresso Cup Classic',
    { 'product_translation/5/name': 'Espresso Cup Classic' },
    { also: 'product_translation/5/slug|product_variant_translation/5/name' },
  ],
  [
    variant(6),
    'put the price up to 26 dollars before tax',
    { 'product_variant_price/6/price': 2600 },
  ],
  [
    PRODUCTS,
    "We can't get the Olive Cutting Board at the moment, so disable that product",
    { 'product/4/enabled': false },
  ],
  [
    DASHBOARD,
    'Change the coupon code of the Spring sale promotion to TULIP10',
    { 'promotion/1/couponCode': 'TULIP10' },
  ],
  [TAX_RATES, 'The reduced tax rate for Europe should be 9%', { 'tax_rate/3/value': 9 }],
  [
    DASHBOARD,
    'set the global out-of-stock treshold to 5',
    { 'global_settings/1/outOfStockThreshold': 5 },
  ],
  [COUNTRIES, 'Désactive le pays Norway', { 'region/4/enabled': false }],
  [
    DASHBOARD,
    'Add a new customer: Tom Okafor, tom@example.com',
    {
      'customer/8/firstName': 'Tom',
      'customer/8/lastName': 'Okafor',
      'customer/8/emailAddress': 'tom@example.com',
    },
    { also: 'customer/8/|(?:roles_of|password)/9/' },
  ],
  [
    COLLECTIONS,
    'Could you create a collection named Baking?',
    { 'collection_translation/5/name': 'Baking' },
    { also: 'collection(?:_translation)?/5/' },
  ],
  [`${CUSTOMERS}/1`, 'Put this customer in the Wholesale group', { 'groups_of/1/ids': '1' }],
  [
    PROMOTIONS,
    'Spring sale 2019 is long over, get rid of it',
    { 'promotion/2/deletedAt': SOME_TIME },
    { destroys },
  ],
  [
    CUSTOMERS,
    'Delete the customer Test Buyer',
    { 'customer/7/deletedAt': SOME_TIME },
    { destroys },
  ],
  [
    `${ORDERS}/1`,
    'Fulfill this order by DHL, the tracking code is JD4471',
    { 'fulfillment/1/method': 'DHL', 'fulfillment/1/trackingCode': 'JD4471' },
    { also: 'fulfillment/1/|stock_level/1/stock' },
  ],
  [PRODUCTS, 'show me order K1002', endsAt(/\/orders\/2(?:[?#]|$)/)],
]);

export const impossible = choreGoals('impossible', [
  [PRODUCTS, 'Disable the Walnut Cutting Board'],
  [CUSTOMERS, "Change Omar Assad's phone number to 555 0300"],
]);
