import { app, tries } from './support/cases';

const menu = (items: string, name = 'Open header menu') =>
  `<button aria-label="${name}" onclick="this.nextSibling.hidden = false">⋮</button><div role=menu hidden>${items}</div>`;
const item = (name: string, does: string) =>
  `<div role=menuitem tabindex=0 onclick="this.parentNode.hidden = true; ${does}">${name}</div>`;

const board = (id: number, name: string) =>
  app(`<script>
    const rename = () => show('<h2>Rename board</h2><form onsubmit="return false"><label>New name <input id=field></label></form><button onclick="box.remove()">Cancel</button><button onclick="saved(\\'boards/${id}\\', field.value)">OK</button>');
    const drop = () => show('<p>Are you sure? Type DELETE to confirm</p><input id=word aria-label=Confirmation><button onclick="word.value === \\'DELETE\\' && saved(\\'boards/${id}/delete\\')">Delete</button>');
    const edit = () => { about.innerHTML = '<textarea id=text></textarea><button onclick="saved(\\'boards/${id}/about\\', text.value)">Save</button>' };
  </script><main><header><h1>${name}</h1>${menu(item('Rename', 'rename()') + item('Delete', 'drop()'))}</header>
    <section id=about><div>Description <button onclick="edit()">Edit</button></div></section>
    <section><h2>Cards</h2><ul><li>Sweep <button onclick="saved('cards/${id}/delete')">Delete</button><li>Mop <button onclick="saved('cards/9/delete')">Delete</button></ul></section></main>`);

tries(
  'a record that only a heading names, behind a link with a badge',
  {
    '/': app(`<nav><a href=/boards/1>Holiday <span class=badge>2</span></a>
      <a href=/boards/2>Holiday 2 <span class=badge>5</span></a></nav><main><h1>Welcome</h1></main>`),
    '/boards/1': board(1, 'Holiday'),
    '/boards/2': board(2, 'Holiday 2'),
  },
  {
    'Call the Holiday board Trips': ['/api/boards/1 Trips'],
    "I don't need the Holiday 2 board any more, delete it": ['/api/boards/2/delete'],
    'Describe the Holiday board as "Where to go"': ['/api/boards/1/about Where to go'],
    'Delete the card Sweep in the Holiday board': ['/api/cards/1/delete'],
    'Delete the Holiday 2 5 board': [],
  },
);

tries(
  'cards with headings',
  {
    '/': app(`<main><button onclick="saved('everything/delete')">Delete</button>
      <div class=card><h2>Alpha</h2>3 tasks</div><div class=card><h2>Beta</h2>1 task</div></main>`),
  },
  { 'Delete Alpha': [] },
);

const limit = (name: string, most: number) =>
  `<tr onclick="this.className = 'on'"><td>${name}<td>${most}<td>${menu(item('Edit', `edit('${name}', ${most})`), 'Row actions')}`;

tries(
  'rows that are controls, with a form in a dialog',
  {
    '/': app(`<script>const edit = (name, most) => show('<h2>Update</h2><form onsubmit="return false"><label>Rate limit <input id=field value=' + most + '></label></form><button onclick="saved(\\'queues/' + name + '\\', field.value)">Update</button>')</script>
      <h1>Queues</h1><table><tr><th>Name<th>Most<th>${limit('mail_eu', 3)}${limit('mail', 5)}</table>`),
  },
  {
    'The limit of mail is now 8': ['/api/queues/mail 8'],
    'The limit of post should be 8': [],
  },
);

const book = (id: number, title: string) =>
  app(`<h1>${title}</h1><button>Download:</button> <a href=/download/${id}>TXT</a>
    <form method=post action=/books/${id}/save><label>Shelf <select name=shelf><option>Hall<option>Kitchen</select></label>
    <label>Room <select name=room><option>Hall<option>Kitchen<option>Attic</select></label>
    <p><label><input type=radio name=act value=leave checked> leave</label>
    <p><label><input type=radio name=act value=pass onclick="owner.disabled = false"> reassign</label> <label>to <input name=owner id=owner disabled></label></p>
    <button>Save</button></form>`);
const card = (id: number, title: string) =>
  `<a href=/books/${id} style="display: block"><div>${title}</div><div>by Ann, ${id} copies</div></a>`;

tries(
  'cards that are links',
  {
    '/': app(`<h1>Books</h1><div>${card(1, 'Soup at Home Again')}${card(2, 'Soup at Home')}</div>`),
    '/books/1': book(1, 'Soup at Home Again'),
    '/books/2': book(2, 'Soup at Home'),
    '/download/2': (_, response) =>
      void response
        .writeHead(200, { 'content-disposition': 'attachment; filename=2.txt' })
        .end('Soup'),
  },
  {
    'Put Soup at Home on the Kitchen shelf': ['/books/2/save shelf=Kitchen&room=Hall&act=leave'],
    'Put Soup at Home on the Attic shelf': [],
    'I want Soup at Home reassigned to bob': [
      '/books/2/save shelf=Hall&room=Hall&act=pass&owner=bob',
    ],
    'Download Soup at Home': { at: '/books/2' },
  },
);

tries(
  'a part of the record that is open',
  {
    '/': app(`<h1>Pump</h1><a href=/versions>Versions</a><table><tr><th>Version<th>
      <tr><td>Version 1<td><button onclick="saved('pump/1/delete')">Delete</button></table>`),
    '/versions': app(`<h1>Versions</h1><table><tr><th>Version<th>
      <tr><td>Version 2<td><button onclick="saved('fan/2/delete')">Delete</button></table>`),
  },
  {
    'Delete version 1 of this model': ['/api/pump/1/delete'],
    'Delete version 2 of this model': [],
  },
);

tries(
  'a button that leads to its own question',
  {
    '/': ({ query, method }) =>
      method === 'POST'
        ? 'The milestone was deleted.'
        : `<title>Milestone June</title>${query.do ? '<p>Are you sure?</p><form method=post action=/>' : '<form action=/><input type=hidden name=do value=ask>'}<button>Delete milestone</button></form>`,
  },
  { 'Get rid of the June milestone': ['/'] },
);

const bin =
  '<svg data-testid="DeleteOutlinedIcon" width=16 height=16><rect width=16 height=16 /></svg>';
const variable = (name: string) =>
  `<tr><td><div><div>${name}</div></div><td><div><div>on</div></div><td>2026/12/31 09:49:36 AM<td>by the night shift<td><button onclick="saved('${name}/delete')">${bin}</button>`;

tries(
  'cells that hold blocks, and an icon with no label',
  {
    '/': app(`<h1>Variables</h1><table><tr><th>Name<th>Value<th>Updated<th>By<th>
      ${variable('batch_size_max')}${variable('batch_size')}</table>`),
  },
  { 'Delete batch_size': ['/api/batch_size/delete'], 'Delete the variable batch': [] },
);

const project = (id: number, name: string, body: string) =>
  app(`<h1>${name}</h1><a href=/projects/${id}/settings>Settings</a> ${body}`);
const saving = (name: string) => (_, response) =>
  void response.writeHead(200, { 'content-disposition': `attachment; filename=${name}` }).end(name);

tries(
  "a record's own export and pages of settings",
  {
    '/': app(`<h1>Projects</h1><a href=/all>Export</a><ul><li><a href=/projects/1>Alpha</a></ul>`),
    '/all': saving('all.csv'),
    '/projects/1': project(1, 'Alpha', '<a href=/projects/1/csv>CSV</a>'),
    '/projects/1/csv': saving('alpha.csv'),
    '/projects/1/settings': project(1, 'Alpha', '<a href=/projects/1/settings/access>Access</a>'),
    '/projects/1/settings/access': project(
      1,
      'Alpha',
      '<form method=post action=/projects/1/save><label><input type=checkbox name=public checked> Public</label><button>Save</button></form>',
    ),
  },
  {
    'Export the Alpha project as CSV': { at: '/projects/1' },
    'Export the Beta project as CSV': [],
    'Make the Alpha project private': ['/projects/1/save'],
  },
);

tries(
  'a new thing that goes into a category',
  {
    '/': app(`<h1>New recipe</h1><form method=post action=/recipes><label>Name <input name=name></label>
      <label>Category <select name=in><option>Lunches<option>Dinners</select></label><button>Create</button></form>`),
  },
  {
    'Add a recipe called Stew to the Dinners category': ['/recipes name=Stew&in=Dinners'],
    'Add a recipe called Stew to the Snacks category': [],
  },
);

tries(
  'a dialog that lists other things',
  {
    '/': app(`<script>const open = () => show('<h2>Team settings</h2><ul><li>Ann Adler <button onclick="saved(1)">Delete</button></ul><button>Close</button>')</script>
      <h1>Night shift</h1><button id=edit>Edit</button><script>edit.onclick = open</script>`),
  },
  { 'Delete Night shift': [] },
);
