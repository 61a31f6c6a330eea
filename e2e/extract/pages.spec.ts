import { expect, test } from '../support/fixtures';
import type { Site } from '../support/site';
import { MENU, nextLink, paged, people, range, rowsOf, table } from './support/records';

const ALL = people(25);
const numbers = (page: number, last: number) =>
  `<p>${range(last, 1)
    .map((n) => (n === page ? n : `<a href="?n=${n}">${n}</a>`))
    .join(' ')} <a href="?n=${last}">»</a>`;

/** A page whose script fetches more rows, and `how` says when. */
function growing(site: Site, how: string, failsFrom = Number.POSITIVE_INFINITY) {
  site.serve({
    '/rows.json': ({ query }, response) => {
      const from = Number(query.from);
      response.statusCode = from >= failsFrom ? 500 : 200;
      return JSON.stringify(from >= failsFrom ? '' : rowsOf(ALL.slice(from, from + 10)));
    },
  });
  return site.page(`<style>td { height: 120px }</style>${table(ALL.slice(0, 10))}<script>
    const body = document.querySelector('tbody');
    let busy;
    async function more() {
      if (busy) return;
      busy = true;
      body.insertAdjacentHTML('beforeend', await (await fetch('/rows.json?from=' + body.rows.length)).json());
      busy = false;
      if (body.rows.length === 25) document.querySelector('button')?.remove();
    }</script>${how}`);
}
const ON_SCROLL = `<script>onscroll = () => scrollY + innerHeight > document.body.scrollHeight - 50 && more()</script>`;

const WAYS: Record<string, (site: Site) => string> = {
  'numbers, from the middle': (site) => `${site.page(paged(ALL, numbers))}?n=2`,
  'previous and next, from the middle @slow': (site) => {
    const pager = (page: number, last: number) =>
      `<p>Page ${page} of ${last}</p>${page > 1 ? `<a href="?n=${page - 1}">Previous</a>` : ''} ${nextLink('Next')(page, last)}`;
    return `${site.page(paged(ALL, pager))}?n=2`;
  },
  'load more': (site) => growing(site, '<button onclick="more()">Mehr laden</button>'),
  'endless scrolling @slow': (site) => growing(site, ON_SCROLL),
  'endless scrolling under a count of what is shown @slow': (site) =>
    growing(
      site,
      `${ON_SCROLL}<p id=count>10 results</p><script>setInterval(() => { const text = body.rows.length + ' results'; if (count.textContent !== text) count.textContent = text }, 20)</script>`,
    ),
  'a link in Japanese @slow': (site) => site.page(paged(ALL, nextLink('次へ'))),
  'a link in no known language @slow': (site) =>
    site.page(
      paged(ALL, (page, last) => (page < last ? `<a href="?page=${page + 1}">Nesaf</a>` : '')),
    ),
  'a button that redraws late @slow': (site) =>
    site.page(`<div id=list></div><button id=on aria-label="Next page" onclick="setTimeout(() => show(++at), 600)">▸</button><script>
      const pages = ${JSON.stringify([0, 10, 20].map((from) => table(ALL.slice(from, from + 10))))};
      let at = 0;
      function show() { list.innerHTML = pages[at]; on.disabled = at === 2 }
      show()</script>`),
  'pages in a frame @slow': (site) => {
    site.page(paged(ALL, nextLink('Next')), '/inner');
    return site.page('<iframe src=/inner width=600 height=400></iframe>');
  },
  'a pager after 300 other links @slow': (site) =>
    site.page(
      paged(ALL, (page, last) =>
        `<p style="margin-top: 2000px">${nextLink('Next')(page, last)}`.replace(
          '<p',
          `<nav>${'<a href=/x>x</a> '.repeat(300)}</nav><div><p`,
        ),
      ),
    ),
};

for (const [name, serve] of Object.entries(WAYS)) {
  test(`every record once: ${name}`, async ({ client, site }) => {
    const first = await client.call('extract', { url: serve(site) });
    expect([first.rows.length, first.complete]).toEqual([10, false]);
    const all = await client.call('extract', { url: serve(site), all_pages: true, pace_ms: 0 });
    expect([all.rows, all.reason, all.complete]).toEqual([ALL, undefined, true]);
    const { receipts } = await client.call('receipts', { run_id: all.run_id });
    expect(receipts.length).toBeGreaterThanOrEqual(2);
    expect(site.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });
}

/** A server's pages, turned by a form that posts `fields`. */
function posting(site: Site, fields: (from: number) => string) {
  return site.page(({ form }) => {
    const from = Number(form.start ?? -10) + 10;
    const pager = `<form method=post>${fields(from)}<button name=next>Next</button></form>`;
    return table(ALL.slice(from, from + 10)) + (from < 20 ? pager : '');
  });
}

test('a pager that posts is followed only if its fields say that it reads @slow', async ({
  client,
  site,
}) => {
  const start = (from: number) => `<input type=hidden name=start value=${from}>`;
  const extract = (url: string) => client.call('extract', { url, all_pages: true, pace_ms: 0 });
  const saves = await extract(posting(site, (from) => `${start(from)}<input name=note value=Hi>`));
  expect(saves).toMatchObject({ count: 10, problem: { code: 'extract.incomplete/writes' } });
  expect(site.requests.filter(({ method }) => method === 'POST')).toEqual([]);
  expect(await extract(posting(site, start))).toMatchObject({ rows: ALL, complete: true });
});

test('a pager that writes is not followed', async ({ client, site }) => {
  const button = `<button onclick="fetch('/orders/archive', { method: 'DELETE' })">Next</button>`;
  const url = site.page(table(ALL) + button);
  const got = await client.call('extract', { url, all_pages: true });
  expect(got).toMatchObject({ count: 25, complete: false, error_code: 'extract.incomplete' });
  expect(site.requestsTo('/orders/archive')).toEqual([]);
});

/** Each with the number of records that can be had, and the problem to report. */
const SHORT: Record<string, [(site: Site) => string, number, string]> = {
  'the total is higher': [
    (site) => site.page(`${table(ALL)}<p>Showing 1–25 of 1,200`),
    25,
    'count',
  ],
  'a button in unknown words follows': [
    (site) => growing(site, '<button onclick="more()">Llwytho mwy</button>'),
    10,
    'unread',
  ],
  'there is only furniture to choose from @slow': [
    (site) =>
      site.page(
        '<div><div class=a>Ann</div><div class=a>Notes</div></div><ol><li>0 Tags<li>RSS</ol>',
      ),
    2,
    'unsure',
  ],
  'a scroll fails to load @slow': [(site) => growing(site, ON_SCROLL, 20), 20, 'not-loaded'],
  'a button fails to load @slow': [
    (site) => growing(site, '<button onclick="more()">Load more</button>', 20),
    20,
    'stuck',
  ],
  'a sign-in comes between @slow': [
    (site) =>
      site.page((request) =>
        request.query.n === '3'
          ? '<form method=post><input name=user><input type=password><button>Sign in</button></form>'
          : paged(ALL, nextLink('Next'))(request),
      ),
    20,
    'wall',
  ],
  'the pager goes round @slow': [
    (site) => site.page(paged(ALL, (page) => `<a href="?n=${(page % 3) + 1}">Next</a>`)),
    25,
    'circle',
  ],
  'a record is added meanwhile @slow': [
    (site) =>
      site.page(({ query }) => {
        const ids = query.n ? range(6, 9) : range(10);
        const items = ids.map((id) => `<li><a href=/o/${id}>Order ${id}</a> <i>open</i>`);
        return `${MENU}<ul>${items.join('')}</ul>${query.n ? '' : '<a href=?n=2>Next</a>'}`;
      }),
    15,
    'changed',
  ],
};

for (const [name, [serve, count, why]] of Object.entries(SHORT)) {
  test(`not complete when ${name}`, async ({ client, site }) => {
    const got = await client.call('extract', { url: serve(site), all_pages: true, pace_ms: 0 });
    expect(got).toMatchObject({
      count,
      complete: false,
      problem: { code: `extract.incomplete/${why}` },
    });
  });
}

test('pages are asked for at the pace, and no more than are wanted @slow', async ({
  jevw,
  site,
}) => {
  const times: number[] = [];
  const url = site.page((request) => {
    times.push(performance.now());
    return paged(people(60), nextLink('Next'))(request);
  });
  const got = await jevw([
    'extract',
    '--url',
    url,
    '--max-pages',
    '3',
    '--pace-ms',
    '900',
    '--json',
  ]);
  expect([got.code, got.json.pages, got.json.complete, times.length]).toEqual([0, 3, false, 3]);
  expect(times[2] - times[1]).toBeGreaterThan(700);
});
