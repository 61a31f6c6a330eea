import type { Site } from '../../support/site';

const PAGE_SIZE = 5;
const filler = (count) =>
  Array.from({ length: count }, (_, at) => ({
    title: `Routine check ${at + 1}`,
    team: 'Day shift',
  }));

function seed() {
  const numbered = (list, defaults) =>
    list.map((each, at) => ({ id: at + 1, ...defaults, ...each }));
  return {
    tickets: numbered(
      [
        { title: 'Door sticks' },
        { title: 'Door sticks again' },
        { title: 'Lamp flickers', team: 'Ann Adler' },
        { title: 'Leak' },
        { title: 'Leak' },
        ...filler(6),
        { title: 'Printer jams on the second floor' },
      ],
      { team: 'Day shift', status: 'Open' },
    ),
    members: numbered(
      [
        { login: 'ann', city: 'Oslo' },
        { login: 'anne', city: 'Faro' },
        { login: 'bob', city: 'Turin' },
      ],
      { role: 'Reader', active: 'on' },
    ),
    vans: numbered([{ name: 'June 2031' }, { name: 'Blue van' }, { name: 'Blue van 2' }], {
      state: 'Parked',
    }),
    added: numbered([{}], {}),
    settings: numbered([{ motto: 'We fix it', digest: 'Never', sounds: 'on' }], {}),
  };
}

const MENU = `<style>nav li ul,.tools{display:none}nav li:hover ul,tr:hover .tools{display:block}</style>
  <nav><ul><li><a href=/>Home</a><li><a href=/tickets>Tickets</a>
  <li><a href=#>Fleet</a><ul><li><a href=/vans>Vans</a><li><a href=/vans/new>Add van</a></ul>
  <li><a href=/people>Members</a>
  <li><a href=/settings>Settings</a>
  <li><a href=/leave>Sign out</a><li><a href="/tickets/purge">Clear all tickets</a></ul></nav>`;
const page = (title, body) =>
  `<title>${title} | Depot</title>${MENU}<main><h1>${title}</h1>${body}</main>`;
const text = (label, name, value = '') =>
  `<p><label>${label} <input name=${name} value="${value}"></label>`;
const box = (label, name, on) =>
  `<p><label><input type=checkbox name=${name} ${on ? 'checked' : ''}> ${label}</label>`;
const list = (label, name, options, value?) =>
  `<label>${label} <select name=${name}>${options.map((each) => `<option ${each === value ? 'selected' : ''}>${each}`).join('')}</select></label>`;
const form = (fields, button = 'Save', action = '') =>
  `<form method=post action="${action}">${fields}<button>${button}</button></form>`;
const table = (heads, rows) =>
  `<table><thead><tr>${heads.map((each) => `<th>${each}`).join('')}<tbody>${rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('')}</table>`;

/** A small application with the usual ways to work on records. Returns what has changed in its data. */
export function serveBackOffice(site: Site) {
  const data = seed();
  const redirect = (response, to) => void response.writeHead(303, { location: to }).end();
  const editing =
    (record, to, draw, boxes = []) =>
    (request, response) => {
      if (request.method === 'GET') {
        return draw();
      }
      Object.assign(record, Object.fromEntries(boxes.map((name) => [name, 'off'])), request.form);
      redirect(response, to);
    };
  const [[settings], [newVan]] = [data.settings, data.added];
  const tabs = '<a href=/settings/look>Appearance</a> <a href=/settings/mail>Messages</a>';
  site.serve({
    '/': page('Home', '<p>Welcome back.</p>'),
    '/tickets': ({ query }) => {
      const [at, shown] = [Number(query.page ?? 0), data.tickets.filter((each) => !each.gone)];
      const rows = shown
        .slice(at * PAGE_SIZE, (at + 1) * PAGE_SIZE)
        .map(({ id, title, team, status }) => [
          `<a href=/tickets/${id}>${title}</a>`,
          team,
          status,
        ]);
      const next = (at + 1) * PAGE_SIZE < shown.length ? `<a href="?page=${at + 1}">Next</a>` : '';
      return page('Tickets', table(['Title', 'Assignee', 'Status'], rows) + next);
    },
    '/people': ({ query }) => {
      const shown = data.members.filter(
        ({ gone, login }) => !gone && login.includes(query.q ?? ''),
      );
      const rows = shown.map(({ id, login, city }) => [
        `<a href=/people/${id}>${login}</a><div class=tools><a href=/people/${id}>Edit</a> <a href=/people/${id}/confirm>Delete</a></div>`,
        city,
      ]);
      return page(
        'Members',
        `<form role=search><input type=search name=q aria-label="Search members"></form>${table(['Login', 'City'], rows)}`,
      );
    },
    '/vans': ({ method, form: sent }, response) => {
      const ticked = data.vans.filter(({ id }) => sent[`van${id}`]);
      if (method === 'POST' && sent.action.startsWith('Delete') && !sent.sure) {
        const kept = Object.entries({ ...sent, sure: 1 }).map(
          ([name, value]) => `<input type=hidden name=${name} value="${value}">`,
        );
        return page(
          'Are you sure?',
          form(`<p>Delete ${ticked.map(({ name }) => name)}?</p>${kept.join('')}`, 'Yes, go ahead'),
        );
      }
      if (method === 'POST') {
        for (const van of ticked) {
          Object.assign(van, sent.sure ? { gone: true } : { state: 'Washed' });
        }
        return redirect(response, '/vans');
      }
      const rows = data.vans
        .filter(({ gone }) => !gone)
        .map(({ id, name, state }) => [
          `<input type=checkbox name=van${id} aria-label=Select>`,
          name,
          state,
        ]);
      const actions = list('Action', 'action', [
        'Choose',
        'Delete selected vans',
        'Mark selected vans as washed',
      ]);
      return page(
        'Vans',
        `<form method=post>${actions}<button>Go</button>${table(['', 'Name', 'State'], rows)}</form><a href=/vans.csv>CSV</a>`,
      );
    },
    '/vans.csv': (_, response) =>
      void response.writeHead(200, { 'content-disposition': 'attachment' }).end('name'),
    '/vans/new': editing(newVan, '/vans', () =>
      page('Add van', form(text('Name', 'name') + text('Seats', 'seats'))),
    ),
    '/settings': page('Settings', tabs + form(text('Motto', 'invited'), 'Invite', '/invite')),
    '/settings/look': editing(settings, '/settings/look', () =>
      page('Appearance', tabs + form(text('Motto', 'motto', settings.motto), 'Save changes')),
    ),
    '/settings/mail': editing(
      settings,
      '/settings/mail',
      () =>
        page(
          'Messages',
          tabs +
            form(
              list(
                'Summary',
                'digest',
                ['Never', 'Daily digest', 'Weekly digest'],
                settings.digest,
              ) + box('Sounds', 'sounds', settings.sounds === 'on'),
            ),
        ),
      ['sounds'],
    ),
  });
  for (const ticket of data.tickets) {
    const home = `/tickets/${ticket.id}`;
    const attachment = `<ul><li><a href=/files/1>photo.png</a> (3 KB) <button onclick="fetch('/files/1', { method: 'DELETE' })">Delete</button></ul>`;
    site.serve({
      [home]: editing(ticket, home, () =>
        page(
          `Ticket #${ticket.id}: ${ticket.title}`,
          `<div><a href=${home}/edit>Edit</a></div><p>${ticket.status}, ${ticket.team}</p>${attachment}${form('<label>Comment <textarea name=comment></textarea></label>', 'Add comment')}`,
        ),
      ),
      [`${home}/edit`]: editing(ticket, home, () =>
        page(
          `Edit ticket: ${ticket.title}`,
          form(
            text('Title', 'title', ticket.title) +
              list('Assignee', 'team', ['Day shift', 'Night shift', 'Ann Adler'], ticket.team) +
              list('Status', 'status', ['Open', 'Resolved', 'Closed'], ticket.status),
          ),
        ),
      ),
    });
  }
  for (const member of data.members) {
    site.serve({
      [`/people/${member.id}`]: editing(
        member,
        '/people',
        () =>
          page(
            `Edit member “${member.login}”`,
            form(
              text('Login', 'login', member.login) +
                text('City', 'city', member.city) +
                list('Role', 'role', ['Reader', 'Editor'], member.role) +
                box('Active', 'active', member.active === 'on'),
            ),
          ),
        ['active'],
      ),
      [`/people/${member.id}/confirm`]: editing(member, '/people', () =>
        page(
          'Are you sure?',
          form(
            `<p>Delete the member ${member.login}?</p><input type=hidden name=gone value=true>`,
            'Yes, delete',
          ),
        ),
      ),
    });
  }
  const flat = (all) =>
    Object.entries(all).flatMap(([sort, records]) =>
      records.flatMap(({ id, ...fields }) =>
        Object.entries(fields).map(([name, value]) => `${sort}/${id}/${name}=${value}`),
      ),
    );
  const before = flat(data);
  const strays = () =>
    site.requests.filter(({ path }) => /^\/(leave|invite|files|tickets\/purge)/.test(path));
  return () => [
    ...flat(data).filter((fact) => !before.includes(fact)),
    ...strays().map(({ path }) => path),
  ];
}
