import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { jsonLines, spawnCli } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { GRIDS, serveGrid } from './support/grid-cases';
import { nextLink, paged, people, range } from './support/records';

const MOST_BYTES_A_RECORD = 100;
const say = (figures: object) => process.stdout.write(`${JSON.stringify(figures)}\n`);

test('10,000 records over 200 pages, in flat memory', async ({
  site,
  chrome,
  devtools,
  folder,
}) => {
  const all = people(10_000);
  const samples: { records: number; worker: number; command: number }[] = [];
  // A session remembers its last 5,000 rows. With these links, that is full by the second sample.
  const links = range(60).map((n) => `<a href=/help/${n}>Help topic ${n}</a> `);
  const pager = (page: number, last: number) =>
    `${nextLink('Next')(page, last)}<footer>${links.join('')}</footer>`;
  const serve = paged(all, pager, 50);
  const url = site.page(async (request) => {
    const page = Number(request.query.n);
    if (page % 50 === 0) {
      await devtools.send('/background.js', 'HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('/background.js', 'Runtime.getHeapUsage');
      const status = readFileSync(`/proc/${child.pid}/status`, 'utf8');
      const command = Number(/VmRSS:\s*(\d+)/.exec(status)?.[1]) * 1024;
      samples.push({ records: page * 50, worker: usedSize, command });
    }
    return serve(request);
  });
  const began = performance.now();
  const args = ['extract', '--url', url, '--all-pages', '--out', 'all.jsonl', '--json'];
  const { child, finished } = spawnCli(args, { env: chrome.env, cwd: folder });
  expect((await finished).json).toMatchObject({ count: 10_000, pages: 200, complete: true });
  say({ seconds: (performance.now() - began) / 1000, samples });
  expect(jsonLines(readFileSync(join(folder, 'all.jsonl'), 'utf8'))).toEqual(all);
  const [, warm, , last] = samples;
  expect((last.worker - warm.worker) / 5000).toBeLessThan(MOST_BYTES_A_RECORD);
});

const readRows = (page: Page) =>
  page.$$eval('tbody tr', (rows) => rows.map((row) => [...row.cells].map((c) => c.textContent)));

/** What a programmer who knows the page would write. */
const SCRIPTS: Record<string, (page: Page) => Promise<unknown[]>> = {
  async 'server pages'(page) {
    const rows = await readRows(page);
    for (const next = page.getByRole('link', { name: 'Next' }); await next.count(); ) {
      await Promise.all([page.waitForEvent('load'), next.click()]);
      rows.push(...(await readRows(page)));
    }
    return rows;
  },
  async 'DataTables, pages'(page) {
    const rows = await readRows(page);
    for (const next = page.locator('.next:not(.disabled)'); await next.count(); ) {
      await next.click();
      rows.push(...(await readRows(page)));
    }
    return rows;
  },
  async 'AG Grid, virtual rows'(page) {
    const rows = new Map();
    for (let next = 0; next < 500; next = rows.size) {
      await page.locator(`[row-index="${next}"] [role=gridcell]`).first().waitFor();
      const drawn = await page.$$eval('[row-index]', (all) => {
        const index = (row: Element) => Number(row.getAttribute('row-index'));
        const read = all.map((row) => [index(row), row.textContent] as const);
        all.sort((a, b) => index(b) - index(a))[0].scrollIntoView();
        return read;
      });
      for (const [index, text] of drawn) {
        rows.set(index, text);
      }
    }
    return [...rows];
  },
};

for (const [name, script] of Object.entries(SCRIPTS)) {
  test(`records a second: ${name}`, async ({ site, client, attached }) => {
    const records = people(1000);
    const list = GRIDS[name]
      ? await serveGrid(site, GRIDS[name])
      : { records, url: site.page(paged(records, nextLink('Next'), 50)) };
    const { url } = list;
    const rate = async (read: () => Promise<unknown[]>) => {
      const rates = [];
      for (let round = 0; round < 3; round++) {
        const began = performance.now();
        expect((await read()).length).toBe(list.records.length);
        rates.push(Math.round((list.records.length * 1000) / (performance.now() - began)));
      }
      return rates.sort((a, b) => a - b)[1];
    };
    const ours = (pace_ms?: number) => async () =>
      (await client.call('extract', { url, all_pages: true, pace_ms })).rows;
    const [paced, unpaced] = [await rate(ours()), await rate(ours(0))];
    const page = await attached.newPage();
    const playwright = await rate(() => page.goto(url).then(() => script(page)));
    say({ name, paced, unpaced, playwright });
  });
}
