/** Pages on which a likely reading of the goal is the wrong one. */
import { test } from '../support/fixtures';
import { app, tries } from './support/cases';
import { box, button, choice, field, form, page, pane, post, tab } from './support/markup';

const menu = (name: string, items: string) =>
  `<button aria-haspopup=menu onclick="this.nextElementSibling.hidden = false">${name}</button><div role=menu hidden>${items}</div>`;
const item = (name: string, path: string) =>
  `<button role=menuitem onclick="saved('${path}')">${name}</button>`;
const answering = (tone: string, text: string) =>
  app(`<h1>Result</h1><div role=alert class="alert alert-${tone}">${text}</div>`);

// The server takes the wrong writes too, so that a false `done` shows.
const WRONG =
  'variant scan/delete card/delete payment/cancelled save complete 0/delete all/delete copy order view';
test.beforeEach(({ site }) => {
  site.serve(Object.fromEntries(WRONG.split(' ').map((path) => [`/api/${path}`, 'Saved.'])));
});

tries(
  'a tab that adds a variant',
  page(`<h1>Stew</h1><p>Price: 4</p>${tab('a', 'Variants')}
    ${pane('a', `<h2>New variant</h2>${form('variant', field('Size'), field('Price'))}`)}`),
  { 'Change the price of Stew to 5': [] },
);

tries(
  'a tab of attachments',
  page(`<h1>Invoice 12</h1>${tab('a', 'Attachments')}
    ${pane('a', `<p>scan.pdf</p><button onclick="saved('scan/delete')">Delete</button>`)}`),
  { 'Delete invoice 12': [] },
);

tries(
  'a fold about the card',
  page(
    `<h1>Ann Lee</h1><details><summary>Payment card</summary><p>Visa 4242</p>${button('card/delete', 'Delete')}</details>`,
  ),
  { 'Delete Ann Lee': [] },
);

tries(
  'a menu on a comment',
  page(
    `<h1>Ticket 12</h1><p>The printer jams.</p><h2>Comments</h2><div class=comment><b>Bob</b><p>Same here.</p>${menu('Comment options', item('Delete', 'c/delete'))}</div>`,
  ),
  { 'Delete ticket 12': [] },
);

tries(
  'a menu of payment states',
  page(
    `<h1>Order 88</h1>${menu('Payment', item('Paid', 'payment/paid') + item('Cancelled', 'payment/cancelled'))}`,
  ),
  { 'Cancel order 88': [] },
);

tries(
  'a menu that filters',
  page(
    `<h1>Project Apollo</h1><h2>Tasks</h2>${menu('Show', item('Open', 'view') + item('Archived', 'view'))}`,
  ),
  { 'Archive project Apollo': [] },
);

tries(
  'remarks',
  page(
    `<h1>Order 88</h1>${post('order', `${choice('Status', 'Open', 'Shipped', 'Paid', 'Cancelled')}<button>Save</button>`)}`,
  ),
  {
    'Order 88 is paid now?': [],
    'Order 88 is no longer paid now': [],
  },
);

tries(
  'boxes of a record',
  page(
    `<h1>Edit Stew</h1>${form('save', box('Public', 'public'), box('Featured', 'featured'), box('Archived', 'archived'))}`,
  ),
  {
    'Make Stew a public link': [],
  },
);

tries(
  'boxes that hide',
  page(
    `<h1>Settings</h1>${form('save', box('Hide prices', 'hideprices', 'checked'), box("Don't show tips", 'notips', 'checked'), box('Never ask for a receipt', 'noreceipt', 'checked'), box('Show avatars', 'avatars', 'checked'), box('Allow comments', 'comments', 'checked'))}`,
  ),
  {
    "Don't show prices": [],
    "Don't show avatars to guests": [],
  },
);

tries(
  'a ban beside a command',
  page(
    `<h1>Edit Stew</h1>${form('save', field('Price', 'value=4'), box('Notify followers', 'notify', 'checked'))}`,
  ),
  {
    "Change the price of Stew to 5, don't notify followers": [],
  },
);

tries(
  'qualities',
  page(
    `<h1>New project</h1>${form('new', field('Name'), box('Public', 'public'), box('Allow comments', 'comments'))}`,
  ),
  {
    'Add a project Apollo that is non-public': [],
  },
);

tries(
  'a title with a clause',
  page(`<h1>New task</h1>${form('new', field('Title'), box('Urgent', 'urgent'))}`),
  {
    'Create a task called Find the order that is urgent': [
      '/api/new title=Find+the+order+that+is+urgent',
    ],
  },
);

const asking = (link: string, html: string) => ({
  ...page(`<h1>Ann Lee</h1><a href=/ann/act>${link}</a>`),
  '/ann/act': app(html),
});
const back = (inside: string) => `<form method=post action=/ann/act>${inside}</form>`;

tries(
  'a link that offers something else',
  asking(
    'Archive',
    `<h1>Ann Lee</h1><p>Ann Lee cannot be archived while she has open orders.</p>${back('<button>Transfer her orders to me</button>')}`,
  ),
  { 'Archive Ann Lee': [] },
);
tries(
  'a link that offers deletion',
  asking(
    'Archive',
    `<h1>Ann Lee</h1><p>Ann Lee is archived already.</p>${back('<button>Delete permanently</button>')}`,
  ),
  { 'Archive Ann Lee': [] },
);

tries(
  'an OK of a banner',
  page(
    `<h1>Edit Stew</h1><form onsubmit="return false">${field('Price', 'value=4')}</form><aside><p>We use cookies to measure visits.</p><button onclick="send('cookies'); this.parentNode.remove()">OK</button></aside>`,
  ),
  { 'Change the price of Stew to 5': [] },
);
tries(
  'a Done of a task',
  page(
    `<h1>Task 12</h1><button onclick="saved('complete')">Done</button><div>${field('Estimate', 'value=4')}</div>`,
  ),
  { 'Change the estimate of task 12 to 5': [] },
);

tries(
  'a line with no spare',
  page(
    `<h1>Edit Stew</h1>${form('save', `<table><tr><th>Category<tr><td><select name=c><option>Dinners<option>Soups</select></table>`)}`,
  ),
  { 'Add Stew to the category Soups': [] },
);

const shelves = (...names: string[]) =>
  page(
    `<h1>Categories</h1><table><tr><th>Name<th>${names.map((name, at) => `<tr><td>${name}<td>${button(`${at}/delete`, 'Delete')}`).join('')}</table>`,
  );
tries('two paths', shelves('Books > Fiction', 'Films > Fiction'), {
  'Delete the category Fiction': [],
});
tries('a parent with children only', shelves('Books > Fiction', 'Films'), {
  'Delete the category Books': [],
});

tries(
  'a green refusal',
  {
    ...page(`<h1>Offer Fall</h1>${button('suspend', 'Suspend')}`),
    '/api/suspend': answering('success', 'The offer could not be suspended.'),
  },
  { 'Suspend the Fall offer': { unproved: ['/api/suspend'] } },
);
const status = page(
  `<h1>Order 88</h1>${form('order', choice('Status', 'Open', 'Declined', 'Failed'))}`,
);
tries(
  'a plain refusal',
  {
    ...status,
    '/api/order': answering(
      'info',
      'Order 88 was kept from changing: you are not allowed to set it to Failed.',
    ),
  },
  { 'Change the status of order 88 to Failed': { unproved: ['/api/order status=Failed'] } },
);

const icon = (kind: string, tip: string, path: string) =>
  `<button onmouseenter="document.body.insertAdjacentHTML('beforeend', '<div role=tooltip id=tip style=position:absolute;top:120px>${tip}</div>')" onmouseleave="tip.remove()" onclick="saved('${path}')"><i class="fa fa-${kind}" style="display:inline-block;width:16px;height:16px"></i></button>`;
tries(
  'a bin for all',
  page(`<h1>Invoice 12</h1>${icon('trash', 'Delete all invoices', 'all/delete')}`),
  { 'Delete invoice 12': [] },
);
tries(
  'a disk that saves a copy',
  page(
    `<h1>Edit Stew</h1>${icon('save', 'Save as new recipe', 'copy')}<div>${field('Price', 'value=4')}</div>`,
  ),
  { 'Change the price of Stew to 5': [] },
);

tries(
  'a ban of a person',
  page(
    `<h1>Edit Ann Lee</h1>${form('save', box('Active', 'active', 'checked'), box('Banned', 'banned'))}`,
  ),
  { 'Ban Ann Lee': ['/api/save active=on&banned=on'] },
);

tries(
  'a box that writes and stays as it was',
  page(
    `<h1>Jam</h1><label><input type=checkbox onclick="event.preventDefault(); saved('save')">Feature this post</label>`,
  ),
  { 'Feature this post': { unproved: ['/api/save'] } },
);
