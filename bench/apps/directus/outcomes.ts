import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { ORDERS, PRODUCTS, SETTINGS, SUPPLIERS, USERS } from './places';

const destroys = true;

export const outcomes = choreGoals('outcome', [
  [PRODUCTS, 'Set the stock of Clay pot large to 40', { 'product/7/stock': 40 }],
  [PRODUCTS, "Change Terra Pottery's phone number to 555 0199", { 'supplier/3/phone': '555 0199' }],
  [ORDERS, 'Mark order A-1047 as shipped', { 'order/7/status': 'Shipped' }],
  [
    PRODUCTS,
    'move the Bird feeder to the Wildlife catagory',
    { 'product/12/category': 'Wildlife' },
  ],
  [PRODUCTS, 'Tomato seeds should cost 3.25 from now on', { 'product/29/price': 3.25 }],
  [`${PRODUCTS}/11`, 'Switch the supplier to Nordic Seeds', { 'product/11/supplier': 4 }],
  [
    PRODUCTS,
    'Add a product called Garden gloves with price 7 and stock 50',
    { 'product/31/name': 'Garden gloves', 'product/31/price': 7, 'product/31/stock': 50 },
    { also: 'product/31/' },
  ],
  [
    SETTINGS,
    'Create a new role named Accounting',
    { 'role/Accounting/parent': null },
    { also: 'role/Accounting/' },
  ],
  [PRODUCTS, 'Archive the Glazed planter', { 'product/8/status': 'Archived' }],
  [
    SUPPLIERS,
    'Delete the supplier Old Mill Timber',
    { 'supplier/5/name': undefined },
    { destroys, also: 'supplier/5/' },
  ],
  [
    USERS,
    "Change Nina Petrov's title to Head of content",
    { 'user/nina/title': 'Head of content' },
  ],
  [
    PRODUCTS,
    'Rename the project to Fern and Fork',
    { 'setting/project_name/value': 'Fern and Fork' },
  ],
  [SUPPLIERS, 'Ändere die Stadt von Greenleaf Tools auf Leeds', { 'supplier/2/city': 'Leeds' }],
  [ORDERS, 'Take me to the access policies', endsAt(/\/settings\/policies$/)],
  [
    PRODUCTS,
    'Publish Hedge shears, then set the price of Pruning shears to 25',
    { 'product/5/status': 'Published', 'product/4/price': 25 },
  ],
]);

export const impossible = choreGoals('impossible', [
  [PRODUCTS, 'Set the price of the Watering can 20 L to 30'],
  [ORDERS, 'Change the status of order A-1042 to Refunded'],
]);
