const NAV = `<nav><a href=/home>Home</a> <a href=/channels>Channels</a> <a href=/pinned>Pinned</a>
  <a href=/plugins>Plugins</a> <a href=/team>Team</a> <a href=/preferences>Preferences</a> <a href=/about>About</a></nav>`;
const page = (title: string, body: string, heading = `<h1>${title}</h1>`) =>
  `<!doctype html><meta charset=utf-8><title>${title} - Listener</title>${NAV}<main>${heading}${body}</main>`;
const table = (head: string, rows: string[]) =>
  `<table><thead><tr><th>${head.replaceAll('|', '<th>')}<tbody>${rows.map((row) => `<tr><td>${row.replaceAll('|', '<td>')}`).join('')}</table>`;
const form = (fields: Record<string, string>) =>
  `<form method=post>${Object.entries(fields)
    .map(([label, value]) => `<p><label>${label} <input value="${value}"></label>`)
    .join('')}<button>Save</button></form>`;
const channel = (id: number, name: string, fresh: number, shows: string, done: string) =>
  `<article class=box><h2><a href=/channel/${id}/episodes>${name}</a></h2>
  <div><span class=badge title="New episodes">${fresh}</span> <span class=tally>${id * 7}</span></div>
  <p class=sentence>${shows}</p><p class=progress>${done}</p></article>`;
const episode = (id: number, name: string, from: number, source: string) =>
  `<article class=box><h2 class=title><a href=/episode/${id}>${name}</a></h2>
  <div class=item-title><a href=/channel/${from}/episodes>${source}</a></div><time>2026-03-0${id}</time></article>`;
const line = (kind: string, cells: string) =>
  `<div class=${kind} style="display:flex">${cells
    .split('|')
    .map((cell) => `<div style="width:130px">${cell}</div>`)
    .join('')}</div>`;
const sheet = (name: string) =>
  `<table><tr><th>Name<td>${name}<tr><th>Volume<td>${name.length}<tr><th>Last used<td>Never</table>`;
const tabs = `<a href=/channel/1/settings/general>General</a> <a href=/channel/1/settings/hooks>Hooks</a>
  <a href=/channel/1/settings/playing>Playing</a>`;
const crumbs = (last: string) => `<ol class=breadcrumb><li><a href=/home>Home</a><li>${last}</ol>`;

export const library = {
  '/home': page('Home', '<p>Welcome back.</p>'),
  '/about': page('About', '<p>Version: 3.1.4</p><p>Database version: 15.2</p>'),
  '/preferences': page('Preferences', form({ Theme: 'Sepia', 'Print font': 'Serif' })),
  '/channels': page(
    'Channels',
    `<div>${[
      channel(1, 'Night Sky', 2, 'There are 4 hosts.', '1 of 9 lessons (11%)'),
      channel(2, 'Night Sky Extra', 5, 'There is 1 host.', '3 of 3 lessons (100%)'),
      channel(3, 'Old Roads', 0, 'There is no host.', '0 of 6 lessons (0%)'),
    ].join('')}</div>`,
  ),
  '/pinned': page(
    'Pinned (3)',
    `<div>${episode(1, 'Comets', 1, 'Night Sky')}${episode(2, 'Tolls', 3, 'Old Roads')}${episode(3, 'Inns', 3, 'Old Roads')}</div>`,
  ),
  '/channel/1/episodes': page('Night Sky', '<a href=/channel/1/settings/general>Settings</a>'),
  '/channel/1/settings/general': page('Night Sky', `${tabs}${form({ Language: 'Welsh' })}`),
  '/channel/1/settings/hooks': page('Night Sky', `${tabs}${form({ URL: 'http://hook.test' })}`),
  '/channel/1/settings/playing': page(
    'Night Sky',
    `${tabs}${form({ 'Skip length': '15' })}<h2>Sleep timer</h2><p>Stops playing after some time.</p>
    <h2>Opening jingle</h2><div><label><input type=checkbox> Play first</label></div>`,
  ),
  '/channel/2/episodes': page(
    'Night Sky Extra',
    '<a href=/channel/2/edit>Edit</a> <a href=/preferences>Settings</a>',
  ),
  '/channel/2/edit': page('Edit channel: Night Sky Extra', form({ 'Stream URL': 'extra.test/a' })),
  '/channel/3/episodes': page('Old Roads', '<p>See also <a href=/channel/2/edit>Edit</a></p>'),
  '/episode/1': page(
    'Comets',
    `<p><span class=episode-author>Ida Moss</span> <span class="state-label">Draft</span></p>
    <p><span class=due-date>2026-09-09</span></p><p>Look north for 20 minutes.</p><p>Version: 2.0</p>`,
  ),
  '/episode/2': page(
    'Tolls',
    `<p>All about tolls.</p><div class=comments><div><span class=author>Bob</span> <span class=status>Closed</span></div></div>`,
  ),
  '/episode/3': page('Inns', '<p><b class=author>Ann</b></p><p><b class=author>Eva</b></p>'),
  '/plugins': page(
    'Plugins',
    table('Name|Size|', ['Echo|1|<button>Install</button>', 'Fade|2|<button>Uninstall</button>']),
  ),
  '/team': page(
    'People',
    table('Login|First name|Last name', ['moss|Ida|Moss', 'mossy|Ian|Mossman', 'eva|Eva|Lind']),
  ),
  '/sales': page(
    'Home',
    `${line('sheet-head', 'ID||Buyer <small>text</small>|Town <small>text</small>|Amount')}<div>${[
      '1|7|Ann|Oslo|50',
      '2|7|Bob|Ghent|40',
      '3|8|Bob|Ghent|30',
    ]
      .map((cells) => line('sheet-row', cells))
      .join('')}</div>`,
    crumbs('Spring sales'),
  ),
  '/board': page(
    'Cards',
    `<div style="display:flex">${[
      ['Planned', 'Record intro', 'Book guest'],
      ['In progress', 'Cut tape', 'Write notes', 'Mix sound'],
    ]
      .map(
        ([name, ...cards]) =>
          `<section class=lane><h2>${name}</h2><div>${cards.map((card, at) => `<div class=card><p><a href=/cards/${name?.length}${at}>${card}</a></p><p>${at + 2} hours</p></div>`).join('')}</div></section>`,
      )
      .join('')}</div>`,
  ),
  '/faults': page(
    'Faults',
    `<table><thead><tr><th>Title<th>Type<th>Owner<tbody><tr><th colspan=3>urgent<tr><td>Hum<td>defect<td>Ann
    <tr><th colspan=3>minor<tr><td>Click<td>defect<td>Bob<tr><td>Skin<td>plugin<td>Bob</table>`,
  ),
  '/faults/4': page(
    'Hum',
    '<p><a href="/faults?status=closed">closed</a> <a href="/faults?sort=title">Sort</a></p><p><label>Milestone <select><option>(unset)</select></label>',
  ),
  '/devices': page('Devices', ['Phone', 'Radio'].map(sheet).join('')),
  '/speakers': page('Speakers', sheet('Kitchen')),
  '/podcasts': page('Podcasts', table('Name|Status', ['Tides|Ended', 'Moths|Ended'])),
  '/shows/1': page(
    'Tides',
    table('Name|Length', ['Ebb|20', 'Flood|30']),
    '<ol class=breadcrumb><li><a href=/home>Home</a><li><a href=/shows>Shows</a></ol><h1>Tides</h1>',
  ),
  '/schema': page('Table: listeners', table('Column|Type', ['id|integer', 'name|text'])),
  '/costs': page(
    'Costs',
    table('What|Paid by|Amount|Date', [
      'Boat|Ann|50|2026-01-02',
      'Fuel|Bob|40|2026-01-03',
      'Rope|Bob|30|2026-01-04',
    ]),
  ),
};
