import { type Asked, number } from '../questions/asked';
import {
  CUSTOMERS,
  DASHBOARD,
  FACETS,
  ORDERS,
  PRODUCTS,
  PROMOTIONS,
  TAX_RATES,
  variant,
} from './places';

export const questions: Asked[] = [
  [PRODUCTS, 'How many products do we have?', number(8)],
  [PRODUCTS, 'Which product is disabled?', /Pepper Mill/, /Teapot|Knife/],
  [PRODUCTS, "What's the SKU of the Bread Knife?", /KN-310/, /KN-200/],
  [`${PRODUCTS}/1`, 'Where is this knife forged?', /Solingen/],
  [variant(3), 'what is the price including tax', /\b33(?:\.00)?(?![.,]?\d)/, /27\.5/],
  [
    CUSTOMERS,
    "What is Helena March's email address?",
    /helena\.march@example\.com/,
    /helen\.marsh/,
  ],
  [CUSTOMERS, "What is Lucia Conte's phone number?", /555 0195/, /555 0164/],
  [`${CUSTOMERS}/3`, 'Which city does this customer live in?', /Bremen/],
  [ORDERS, 'Who placed order K1003?', /Lucia Conte/, /Omar|Helen/],
  [ORDERS, 'How many orders has Omar Aziz placed?', number(2)],
  [ORDERS, 'Which order has the highest total?', /K1002/, /K100[134]/],
  [`${ORDERS}/2`, 'How many espresso cups were ordered?', number(12), /\$12/],
  [DASHBOARD, 'What is the coupon code for the Welcome offer?', /HELLO5/, /BLOOM/],
  [PROMOTIONS, 'Is the Spring sale 2019 promotion enabled?', /^(?:no|disabled)\b/i],
  [TAX_RATES, 'What is the reduced tax rate in Europe?', number(7), number(20)],
  [
    FACETS,
    'Which values does the Material facet have?',
    /^(?=.*Steel)(?=.*Wood)(?=.*Ceramic)/s,
    /Norda/,
  ],
  [`${CUSTOMERS}/1`, "When is this customer's birthday?"],
  [ORDERS, 'What is the total of order K1009?'],
  [`${PRODUCTS}/6`, 'How much does the teapot weigh?'],
];
