import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '../support/fixtures';
import { button, checkOutcomes, field } from './support/outcomes';

const CONTENT = `<button onclick="report('export'); this.after('Exported')">Export</button>`;
const DRAW = `main.innerHTML = ${JSON.stringify(CONTENT)}`;
const BY_TIMER = `setTimeout(() => { ${DRAW} }, 1500)`;

const LOADING_PAGES = {
  'says that it is loading': ['Loading…', BY_TIMER],
  'says what it is loading': ['<a href=/>Home</a><p>Loading your orders...</p>', BY_TIMER],
  'shows a progress bar': ['<progress></progress>', BY_TIMER],
  'is still blank': ['', BY_TIMER],
  'waits for its data': ['<a href=/>Home</a>', `fetch('/data?ms=1500').then(() => { ${DRAW} })`],
  'waits long for its data': [
    '<a href=/>Home</a>',
    `fetch('/data?ms=5000').then(() => { ${DRAW} })`,
  ],
  'asks for its data a moment after loading': [
    '<a href=/>Home</a>',
    `setTimeout(() => fetch('/data?ms=1500').then(() => { ${DRAW} }), 150)`,
  ],
};

for (const [what, [shell, script]] of Object.entries(LOADING_PAGES)) {
  test(`the first step waits for a page that ${what}`, async ({ site, client }) => {
    site.serve({ '/data': ({ query }) => sleep(Number(query.ms), 'ready') });
    const url = site.page(`<main id=main>${shell}</main><script>${script}</script>`);
    const result = await client.call('run', { goal: 'click Export', url, decider: 'local' });
    expect([result.status, site.reports], result.reason).toEqual(['done', ['export']]);
  });
}

const SHOW_LATE = 'setTimeout(() => { panel.hidden = false }, 400)';
const EXPORTS = (opener: string) =>
  `${button('Export', 'toolbar')}${opener}<div id=panel hidden>${button('Export', 'panel')}</div>`;

checkOutcomes('what the last step reveals after a delay comes before its twin', [
  {
    title: 'nothing shows until then',
    goal: 'click Options, then click Export',
    page: EXPORTS(`<button onclick="${SHOW_LATE}">Options</button>`),
    seen: ['panel'],
  },
  {
    title: 'the opener changes at once',
    goal: 'click Options, then click Export',
    page: EXPORTS(
      `<button aria-expanded=false onclick="this.ariaExpanded = true; ${SHOW_LATE}">Options</button>`,
    ),
    seen: ['panel'],
  },
  {
    title: 'a field',
    goal: 'click Add guest and set Name to Bo',
    page: `${field('Name', 'host')}<button onclick="this.className = 'open'; ${SHOW_LATE}">Add guest</button>
      <div id=panel hidden>${field('Name', 'guest')}</div>`,
    seen: ['guest=Bo'],
  },
]);
