import { app, tries } from './support/cases';

const select = (name: string, options: string[]) =>
  `<label>${name} <select name=${name.replace(' ', '')}>${options.map((each) => `<option>${each}`).join('')}</select></label>`;
const SETTINGS = `<h1>Settings</h1>
  <form onsubmit="saved('me', new URLSearchParams(new FormData(this))); return false">
  ${select('Time zone', ['UTC', 'Europe/Lisbon', 'America/Cordoba', 'Europe/Cordoba'])}
  ${select('Language', ['English', 'Deutsch'])}<button>Save</button></form>
  <p><label><input type=checkbox role=switch onchange="saved('dark', this.checked)"> Dark mode</label>`;
const TAGS = `<h1>Tags</h1><button onclick="show(NEW)">New tag</button>`;
const NEW = `<h2>New tag</h2><form onsubmit="saved('tags', word.value); return false"><label>Wording <input name=word></label><button>Create</button></form>`;
const PEOPLE = `<h1>Members</h1><form onsubmit="saved('invite', to.value); return false"><h2>Add a member</h2><label>Email <input name=to></label><button>Add</button></form>`;
const VIEWS = JSON.stringify({ SETTINGS, TAGS, NEW, PEOPLE }).replaceAll('</', '<\\/');

tries(
  'sections behind buttons, and a menu that is drawn when it opens',
  {
    '/': app(`<script>const { SETTINGS, TAGS, NEW, PEOPLE } = ${VIEWS};
      const open = () => { own.innerHTML = '<div role=menu><div role=menuitem tabindex=0 onclick="send(\\'out\\')">Log out</div><div role=menuitem tabindex=0 onclick="own.innerHTML = null; draw(SETTINGS)">Settings</div></div>' }</script>
      <header><button aria-haspopup=menu id=me>AB</button></header><div id=own></div><script>me.onclick = open</script>
      <nav><button onclick="draw(TAGS)">Tags</button><button onclick="draw(PEOPLE)">Members</button></nav><main id=view><h1>Home</h1></main>`),
  },
  {
    'Change my time zone to Lisbon': ['/api/me Timezone=Europe%2FLisbon&Language=English'],
    'Change my time zone to Cordoba': [],
    'I want the interface in German': ['/api/me Timezone=UTC&Language=Deutsch'],
    'Use the dark theme': ['/api/dark true'],
    'I need a new tag called urgent': ['/api/tags urgent'],
    'Add a member named Bob': [],
  },
);

tries(
  'views of a list',
  {
    '/': app(`<a href=/orders>Orders</a> <a href=/log>History</a> <a href="/?state=closed">Closed</a>
      <button onclick="saved('note', 'archived')">Archived</button><h1>Notes</h1>`),
    '/log': app('<h1>Project history</h1>'),
    '/orders':
      app(`<h1>Orders</h1><form>${select('Status', ['Any', 'Paid'])}<button>Filter</button></form>
      <a href="/orders?state=closed">Closed (2)</a>`),
  },
  {
    'Show the closed orders': { at: '/orders?state=closed' },
    'Filter the orders by status paid': { at: '/orders?Status=Paid' },
    'Show me the project history': { at: '/log' },
    'Show the archived notes': [],
  },
);

const file = (name: string) => (_, response) =>
  void response
    .writeHead(200, { 'content-disposition': `attachment; filename=${name}` })
    .end('a,b');

tries(
  'an export that does not name its format',
  { '/': app('<h1>Contacts</h1><a href=/all>Export</a>'), '/all': file('contacts.csv') },
  {
    'Export my contacts as CSV': { at: '/' },
    'Export my contacts as PDF': [],
  },
);

tries(
  'a form that asks for two names, past a menu that takes no pointer',
  {
    '/': app(`<h1>New contact</h1><button aria-expanded=false aria-label=More style="pointer-events: none">⋮</button>
      <a href=/all>Contacts</a><form method=post action=/contacts><label>First name <input name=first></label>
      <label>Last name <input name=last></label><button>Create</button></form>`),
    '/all': app(
      '<h1>Contacts</h1><ul><li>Eva Lind <button onclick="saved(`eva`)">Archive</button></ul>',
    ),
  },
  {
    'Add a contact named Gus Holt': ['/contacts first=Gus&last=Holt'],
    'Add a contact named Gus Van Holt': [],
    'Archive Eva Lind': ['/api/eva'],
  },
);
