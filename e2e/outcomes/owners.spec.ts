/** Pages on which a name or a field belongs to something else, or a value does not stay. */
import { tries } from './support/cases';
import { button, choice, edit, field, form, page, post } from './support/markup';

tries(
  'a product with a stock',
  edit(
    'Edit product Lamp',
    field('Name', 'value=Lamp'),
    field('Stock', 'value=9'),
    field('Reviews per page', 'value=10'),
    field('Price', 'value=20'),
    field('Max orders', 'value=50'),
  ),
  { 'Lamp has 3 reviews': [], 'Lamp had 12 orders': [], 'Lamp cost 15 last year': [] },
);

tries(
  'a title that ends in the name',
  page(
    `<h1>Edit invoice for Ann</h1>${form('invoice', field('City', 'value=Oslo'))}${button('invoice/delete', 'Delete')}`,
  ),
  { 'Delete Ann': [] },
);

tries(
  'an address with a name',
  page(
    `<h1>Edit address</h1>${form('address', field('Name', 'value="Ann Lee"'), field('City', 'value=Oslo'))}${button('address/delete', 'Delete')}`,
  ),
  { 'Delete Ann Lee': [] },
);

tries(
  'a Value with a currency',
  edit('Edit deal Roof', field('Name', 'value=Roof'), field('Value', 'value="€5,000"')),
  { 'Set Roof to high priority': [] },
);

tries(
  'a deal with an empty Value',
  edit('Edit deal Roof', field('Name', 'value=Roof'), field('Value'), field('Owner', 'value=Bob')),
  { 'Change Roof to won': [] },
);

tries(
  'a field that is left',
  page(
    `<h1>Edit recipe Stew</h1>${form('save', field('Name', 'value=Stew'), `<input type=hidden name=id value=1><div style="position:relative"><label>Author <input value=Bob oninput="l.hidden = false" onblur="l.hidden = true; value = 'Bob'"></label><div id=l hidden style="position:absolute;background:#fff;width:100%;height:90px">No results</div></div>`)}`,
  ),
  {
    'Type Zed in Author and click Save': [],
    'Change the author of Stew to Zed': [],
  },
);

tries(
  'a list that takes its first suggestion on Tab',
  page(
    `<h1>Edit recipe Stew</h1>${form('save', field('Name', 'value=Stew'), `<div style="position:relative"><label>Author <input name=a value=Bob oninput="l.hidden = false" onkeydown="if (event.key == 'Tab') { value = 'Anna Berg'; l.hidden = true }"></label><div id=l hidden style="position:absolute;background:#fff;width:100%;height:90px">Anna Berg</div></div>`)}`,
  ),
  {
    'Change the author of Stew to Ann': [],
  },
);

tries(
  'a tab with another thing',
  page(
    `<h1>Edit customer Ann</h1>${post('save', `${field('Name', 'value=Ann')}<div role=tablist><button type=button role=tab aria-selected=true>General</button><button type=button role=tab aria-selected=false onclick="t.hidden = false; ariaSelected = true">Emergency contact</button></div><div id=t role=tabpanel hidden>${field('Phone', 'value=111')}</div><button>Save</button>`)}`,
  ),
  {
    'Change the phone of Ann to 555': [],
  },
);

tries(
  'a post that can be converted',
  edit('Edit ticket Jam', field('Title', 'value=Jam'), choice('Label', 'None', 'Project', 'Bug')),
  { 'Convert Jam into a project': [] },
);

tries(
  "a name that is only a section's heading",
  page(
    `<h1>Recipes</h1><section><h2>Stew</h2>${form('save', field('City', 'value=Oslo'))}</section>`,
  ),
  { 'Change the city of Stew to Turin': [] },
);

const talk = (title: string) =>
  `<tr><td>${title}<td><input type=checkbox aria-label=Featured onchange="saved('feature')">`;
tries(
  "a box in a record's row",
  page(
    `<h1>Talks</h1><table><tr><th>Title<th>Featured${['Edge caches', 'Passkeys'].map(talk).join('')}</table>`,
  ),
  { 'Accept Edge caches': [] },
);
