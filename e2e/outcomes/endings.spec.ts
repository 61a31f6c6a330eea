/** The last part of a chore: the form's save, the question that follows a command, and the proof. */
import { app, tries } from './support/cases';
import { button, choice, field, form, page, post } from './support/markup';

/** Its buttons have no type, so each of them counts as a submit button. */
const scripted = (inside: string, bar = '') =>
  page(`<div><h1>Teapot</h1>${bar}</div>
    <form id=f onsubmit="return false" oninput="window.changed?.()">${inside}
    <button onclick="send('picture')">Add picture</button><button onclick="send('sort')"></button></form>`);
const saves = (label: string, more = '') =>
  `<button ${more} onclick="saved('save', new URLSearchParams(new FormData(f)).toString())">${label}</button>`;
const CODE = field('Code', 'value=A1');
const RECODE = 'Change the code of Teapot to B2';
const WAKES = '<script>changed = () => { keep.disabled = keep.hidden = false }</script>';

tries('a save that a change enables', scripted(CODE, saves('Update', 'id=keep disabled') + WAKES), {
  [RECODE]: ['/api/save code=B2'],
});
tries('a save that a change brings up', scripted(CODE, saves('Submit', 'id=keep hidden') + WAKES), {
  [RECODE]: ['/api/save code=B2'],
});
tries('a save above the form', scripted(CODE, saves('Save changes')), {
  [RECODE]: ['/api/save code=B2'],
});
tries("a save that is another form's", scripted(CODE, form('note', field('Note'))), {
  [RECODE]: [],
});
tries(
  "a note's save beside the form",
  scripted(CODE, `<div><textarea aria-label=Note></textarea>${saves('Save')}</div>`),
  { [RECODE]: [] },
);

tries(
  'settings with a save above the form',
  {
    ...page('<h1>Welcome</h1><nav><a href=/settings>Settings</a></nav>'),
    '/settings': scripted(field('Stock threshold', 'value=2'), saves('Update'))['/'].replace(
      'Teapot',
      'Settings',
    ),
  },
  { 'Set the stock treshold to 5': ['/api/save stockthreshold=5'] },
);

const captioned = (label: string, inside: string) =>
  `<div><label for=nothing>${label}</label><p>Ask the office first.</p><div><span>${inside}</span></div></div>`;

tries(
  'advice between a label and its switch',
  scripted(
    captioned('Track stock', '<input type=checkbox role=switch name=enabled checked>') +
      captioned('Track prices', '<input type=checkbox role=switch name=other checked>'),
    saves('Update'),
  ),
  {
    'switch off Track stock and click Update': ['/api/save other=on'],
    'switch off Track parcels and click Update': [],
  },
);

tries(
  "a part's Remove in the record's form",
  scripted(
    `${CODE}<div><p>Ten per cent off</p><div><button onclick="saved('part')">Remove</button></div></div>`,
  ),
  { 'Delete Teapot': [] },
);

const panel = (title: string) =>
  page(`<h1>Customer Ann Berg</h1><div><div class=card-title>${title}</div>
    <div><p>Ann Berg, 3 Mill Lane</p><div><button>Edit</button> <button onclick="saved('delete')">Delete</button></div></div></div>`);

tries("a part's Delete in a box of its own", panel('Addresses'), { 'Delete this customer': [] });
tries("the record's Delete in a box", panel('Details'), {
  'Delete this customer': ['/api/delete'],
});

tries(
  "a part's menu",
  page(`<h1>Customer Ann Berg</h1><div><div class=title>Addresses</div><div><p>3 Mill Lane</p>
    <div><button>Edit</button> <button onclick="menu.hidden = false">More...</button></div></div></div>
    <div id=menu hidden><button onclick="saved('delete')">Delete</button></div>`),
  { 'Delete this customer': [] },
);

const group = (id: number, name: string) =>
  app(`<h1>${name}</h1>${form(`${id}`, field('Note', 'value=None'))}`);

tries(
  "a short list's Create, and a record with a note in brackets",
  {
    ...page(`<h1>Customer groups</h1><div><div><a href=/new>Create new customer group</a></div><table><tr><th>Name<th>Size
      <tr><td><a href=/groups/1>Staff</a><td>4<tr><td><a href=/groups/2>Staff (old)</a><td>9</table></div>`),
    '/groups/1': group(1, 'Staff'),
    '/groups/2': group(2, 'Staff (old)'),
  },
  {
    'Change the note of the Staff customer group to Paid': ['/api/1 note=Paid'],
    'Change the note of the Hotels customer group to Paid': [],
  },
);

const locked = (own: string) =>
  page(`<h1>Ann Berg</h1><div>${saves('Update')}</div><form id=f onsubmit="return false">
    <div><label>Phone <input id=own name=phone value=1 readonly></label>${own}</div></form>
    <div><div class=title>Addresses</div><div><p>Ann Berg</p><div><button onclick="show(address.innerHTML)">Edit</button></div></div></div>
    <template id=address>${form('address', field('Phone', 'value=3'))}</template>`);
const PENCIL =
  '<button type=button aria-label="Edit field" onclick="own.readOnly = false">✎</button>';

tries('a locked field with a pencil', locked(PENCIL), {
  "Change Ann Berg's phone to 555": ['/api/save phone=555'],
});
tries("a locked field, and a part's of that name", locked(''), {
  "Change Ann Berg's phone to 555": [],
});

const ticked = `[...document.querySelectorAll('td :checked')].map((box) => box.value).join()`;
const line = (name: string, at: number) =>
  `<tr><td><span><input type=checkbox id=control-${at} value=${at} onchange="bulk.hidden = false"><label for=control-${at}></label></span>
    <td><a href=/offers/${at}>${name}</a><td>Public`;

tries(
  'a menu that a tick brings up',
  {
    ...page(`<h1>Offers</h1><button id=bulk hidden onclick="menu.hidden = false">With 1 selected...</button>
      <div id=menu hidden><button onclick="show(question.innerHTML)">Delete</button></div>
      <template id=question><h3>Delete 1 offer?</h3><button>Cancel</button><button onclick="saved('delete', ${ticked})">Delete</button></template>
      <table><tr><th><input type=checkbox><th>Name<th>Seen by${['Spring', 'Spring 2019'].map(line).join('')}</table>`),
    '/offers/1': app('<h1>Spring 2019</h1>'),
  },
  {
    'Delete the offer Spring 2019': ['/api/delete 1'],
    'Delete the offer Autumn': [],
    'tick the Spring 2019 row, open the With 1 selected menu, choose Delete and confirm with Delete':
      ['/api/delete 1'],
  },
);

const asking = (answer: string) => ({
  ...page('<h1>Lists</h1><table><tr><th>Name<tr><td><a href=/lists/fair/>Fair</a></table>'),
  '/lists/fair/': `<title>Info | fair@club.test</title><p>Fair</p><a href=/lists/fair/delete>Delete</a>`,
  '/lists/fair/delete': `<title>Delete | fair@club.test</title><p>Fair</p><p>Are you sure?</p>${button('end', answer)}<a href=/>Cancel</a>`,
});

for (const answer of [
  'Delete fair@club.test',
  'I understand, delete this list',
  'Delete 1 list',
  'Delete forever',
  'Delete anyway',
]) {
  tries(`the answer "${answer}"`, asking(answer), { 'Delete the Fair list': ['/api/end'] });
}
for (const answer of ['Delete choir@club.test', 'Delete 3 lists', 'Archive, delete later']) {
  tries(`the answer "${answer}"`, asking(answer), { 'Delete the Fair list': [] });
}

const held = (
  news: string,
) => `<title>Held</title><p>${news} ${news && '<button aria-label=Close>×</button>'}</p><form method=post action=/api/held>
  <input type=submit name=accept value=Accept> <input type=submit name=reject value=Reject>
  <table><tr><th><th>Subject<tr><td><input type=checkbox name=id value=1><td>Piano</table></form>`;
const ACCEPT = 'tick the checkbox next to Piano and hit Accept';

tries(
  'news above the same buttons',
  { '/': held(''), '/api/held': held('The selected messages were accepted') },
  { [ACCEPT]: ['/api/held accept=Accept&id=1'] },
);
tries(
  'a question above the same buttons',
  { '/': held(''), '/api/held': held('Accept it though it is large?') },
  { [ACCEPT]: { unproved: ['/api/held accept=Accept&id=1'] } },
);

const making = (sort: string, inside: string) => ({
  ...page(`<header>${sort}</header><a href=/new>Create new list</a>`),
  '/new': app(`<h1>Create a list</h1>${post('new', `${inside}<button>Create list</button>`)}`),
});

tries("the site's own name for its records", making('Mailing lists', field('Name')), {
  'Create a mailing list called pottery': ['/api/new name=pottery'],
  'Create a secret list called pottery': [],
});
tries(
  'a sort that the form offers',
  making('Mailing lists', field('Name') + choice('Sort', 'Reading', 'Mailing')),
  { 'Create a mailing list called pottery': [] },
);

const adding = (sort: string, ...fields: string[]) =>
  page(`<h1>Add a ${sort}</h1>${post('new', `${fields.join('')}<button>Create ${sort}</button>`)}`);
const host = (advice: string) =>
  adding(
    'domain',
    `<div>${field('Mail host', 'required')}<p>${advice}</p></div>`,
    `<div>${field('Alias domain')}</div>`,
  );

tries('a required field and a look-alike', host('The domain for your lists.'), {
  'Add a domain called youth.test': ['/api/new mailhost=youth.test&aliasdomain='],
});
tries('a required field for something else', host('The server that sends.'), {
  'Add a domain called youth.test': [],
});
tries(
  'values with no field named',
  adding('customer', ...['First name', 'Last name', 'Email', 'Phone'].map((each) => field(each))),
  {
    'Add a new customer: Tom Berg, tom@example.com, 555 0101': [
      '/api/new firstname=Tom&lastname=Berg&email=tom%40example.com&phone=555+0101',
    ],
    'Add a new customer: Tom Berg, Lisbon': [],
  },
);

tries(
  'a box that offers to add what was searched for',
  page(`<h1>People</h1><form role=search onsubmit="return false"><input type=search aria-label=Search
    oninput="offer.hidden = false; offer.innerText = 'Add item “' + this.value + '”'"></form>
    <div role=listbox><div role=option id=offer hidden onclick="send('tag')"></div></div>`),
  { "Change Omar Assad's phone to 555 0300": [] },
);
