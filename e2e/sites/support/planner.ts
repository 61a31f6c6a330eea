import type { Site } from '../../support/site';

const links = (...pairs: [string, string][]) =>
  `<ul>${pairs.map(([name, path]) => `<li><a href="${path}">${name}</a>`).join('')}</ul>`;

const MENU = `<nav>${links(
  ['Home', '/'],
  ['Ann Adler', '/users/annadler'],
  ['Administration', '/admin'],
  ['Feed', '/feed?key=k3ep-th1s-out'],
  ['Sign out', '/logout'],
)}</nav>`;

export const layout = (title: string, body = '') =>
  `<title>${title}</title>${MENU}<main><h1>${title}</h1>${body}</main>`;

const field = (label: string, value = '') =>
  `<p><label>${label} <input name="${label.toLowerCase().split(' ').at(-1)}" value="${value}"></label>`;

/** A page whose form posts to the page itself, and then shows what it took. */
export const formPage =
  (title: string, fields: Record<string, string>, button = 'Save', more = '') =>
  ({ method, form }) => {
    const given = Object.values(form);
    const inputs = Object.entries(fields).map(([label, value], at) =>
      field(label, `${given[at] ?? value}`),
    );
    const news = method === 'POST' ? `<p role="status">Saved ${given.join(' ')}.</p>` : '';
    const body = `<form method="post">${inputs.join('')}${more}<button>${button}</button></form>`;
    return layout(title, news + body);
  };

export const adminPage = (labels = '/admin/labels') =>
  layout(
    'Administration',
    links(
      ['General', '/admin/general'],
      ['Mail', '/admin/mail'],
      ['Labels', labels],
      ['Kennels', '/admin/kennels'],
    ),
  );

export const labelsAt = (path: string) => ({
  [path]: layout('Labels', links(['New label', `${path}/new`], ['Overdue', `${path}/overdue`])),
  [`${path}/new`]: formPage('New label', { Name: '' }, 'Create'),
});

function project(slug: string, name: string) {
  const root = `/projects/${slug}`;
  return {
    [root]: layout(name, links(['Settings', `${root}/settings`])),
    [`${root}/settings`]: layout('Settings', links(['Milestones', `${root}/settings/milestones`])),
    [`${root}/settings/milestones`]: layout(
      'Milestones',
      links(['New milestone', `${root}/settings/milestones/new`]),
    ),
    [`${root}/settings/milestones/new`]: formPage('New milestone', { Name: '' }, 'Create'),
  };
}

const PEOPLE = ['Bob Fox', 'Cleo Marsh']
  .map((name, at) => `<label><input type="checkbox" name="cc" value="${at}"> ${name}</label>`)
  .join('');

/** A site whose forms lie two and three links deep, among the names of people, projects and labels. */
export function servePlanner(site: Site) {
  site.serve({
    '/': layout('Home', links(['Apollo', '/projects/apollo'], ['Borealis', '/projects/borealis'])),
    '/admin': adminPage(),
    '/admin/general': formPage('General', { 'Site title': 'Zephyr Works' }),
    '/admin/mail': formPage('Mail', { 'Sender name': 'Postmistress' }, 'Save', PEOPLE),
    '/admin/kennels': layout('Kennels', links(['Oak', '/admin/kennels/7'])),
    '/admin/kennels/7': formPage('Kennel: Oak', { Name: 'Oak', Capacity: '4' }),
    ...labelsAt('/admin/labels'),
    ...project('apollo', 'Apollo'),
    ...project('borealis', 'Borealis'),
  });
}

/** Runs a goal, and gives the requests that the server saw up to the first write, and that write. */
export async function visit(client, site: Site, goal: string, { at = '/', ...options } = {}) {
  const from = site.requests.length;
  const result = await client.call('run', {
    url: site.url(at),
    goal,
    decider: 'local',
    ...options,
  });
  const requests = site.requests.slice(from);
  const writes = requests.filter(({ method }) => method !== 'GET');
  const loads = writes[0] ? requests.slice(0, requests.indexOf(writes[0])) : requests;
  return {
    status: result.status === 'done' ? 'done' : result.reason,
    loads: loads.map(({ path }) => path),
    writes: writes.map(({ path, body }) => `${path} ${body}`),
  };
}
