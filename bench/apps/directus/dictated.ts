import { endsAt } from '../checks';
import { choreGoals } from '../chores';
import { ORDERS, PRODUCTS, SETTINGS, SUPPLIERS, USERS } from './places';

export const dictated = choreGoals('dictated', [
  [PRODUCTS, 'click Hand trowel, change Price to 9.5 and click Save', { 'product/3/price': 9.5 }],
  [
    SUPPLIERS,
    'Click Create Item, type Willow Baskets in Name and Cork in City, then save.',
    { 'supplier/6/name': 'Willow Baskets', 'supplier/6/city': 'Cork' },
    { also: 'supplier/6/' },
  ],
  [
    PRODUCTS,
    'go to Orders, open A-1043, choose Paid in the Status dropdown and press Save',
    { 'order/3/status': 'Paid' },
  ],
  [
    `${PRODUCTS}/10`,
    'tick Enabled under Featured and hit the check mark at the top',
    { 'product/10/featured': true },
  ],
  [PRODUCTS, 'search for wheelbarrow and open it', endsAt(/\/products\/30$/)],
  [
    ORDERS,
    'tick the Test Customer row, click the delete button and confirm with Delete',
    { 'order/8/reference': undefined },
    { destroys: true, also: 'order/8/' },
  ],
  [
    `${ORDERS}/4`,
    'open Comments, type Call before delivery and click Submit',
    { 'comment/orders/4/text': /^Call before delivery\s*$/ },
  ],
  [
    SETTINGS,
    'put Back office in Project Descriptor and click Save',
    { 'setting/project_descriptor/value': 'Back office' },
  ],
  [
    '/admin/files',
    'click the new folder button, enter Catalogue photos, click Save',
    { 'folder/Catalogue photos/parent': null },
  ],
  [USERS, 'click Suspended Users', endsAt(/\/users\/suspended$/)],
]);
