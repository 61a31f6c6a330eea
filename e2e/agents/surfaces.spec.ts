import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { agentFixture } from '../support/agent';
import { test as base, expect } from '../support/fixtures';

const test = base.extend({ agent: agentFixture });
const slow = { tag: '@slow' };
const CLIENT = new URL('../../dist/client.js', import.meta.url).href;
const PAGE = `<a href=/help>Help</a><input type=checkbox aria-label=Gift>
  <button onclick="console.log('asked'); setTimeout(() => this.after('Ready'), 200)">Show</button>`;

test('the command gives links, diffs, logs and marks', slow, async ({ jevw, site, folder }) => {
  const step = (...args) => jevw([...args, '--session', 'surfaces']);
  expect((await step('open', site.page(PAGE), '--brief')).stdout).toMatch(/\[\d+\].*Gift/);
  const steps = JSON.stringify(['Gift', 'Show'].map((target) => ({ op: 'CLICK', target })));
  const { snapshot } = (await step('act', '--steps', steps, '--diff', '--json')).json;
  expect(snapshot).toMatchObject({ added: [], changed: [{ name: 'Gift' }], removed: [] });
  expect((await step('snapshot', '--links')).stdout).toContain('/help');
  expect((await step('logs')).stdout).toContain('asked');
  const [plain, marked] = ['plain.png', 'marked.png'].map((name) => join(folder, name));
  await step('screenshot', plain);
  await step('screenshot', marked, '--marks');
  expect(readFileSync(marked).equals(readFileSync(plain))).toBe(false);
});

test('MCP gives links, waits, logs and marks', slow, async ({ agent, site }) => {
  const { call } = await agent(['--text-only']);
  const opened = await call('open', { url: site.page(PAGE), links: true });
  expect([opened.rows, opened.content[0].text]).toEqual([
    undefined,
    expect.stringMatching('/help'),
  ]);
  await call('act', { op: 'CLICK', target: 'Show' });
  expect((await call('wait', { text: 'Ready' })).isError).toBeFalsy();
  expect((await call('wait', { text: 'Never', timeout_s: 0.1 })).isError).toBe(true);
  expect((await call('logs')).content[0].text).toContain('asked');
  const { content } = await call('screenshot', { marks: true });
  expect(content.map(({ type }) => type)).toContain('image');
});

test('--unfolded gives every row after an act', slow, async ({ agent, site }) => {
  const { call } = await agent(['--unfolded']);
  await call('open', { url: site.page(PAGE) });
  const { content } = await call('act', { op: 'CLICK', target: 'Gift' });
  expect(content[0].text).toMatch(/link "Help"[\s\S]*button "Show"/);
});

test(
  'the Node client waits, and gives logs, tabs and a PDF',
  slow,
  async ({ chrome, site, devtools }) => {
    const { Jevw } = await import(CLIENT);
    const jevw = new Jevw({ home: chrome.home });
    const [page, url] = [jevw.page('surfaces'), site.page(PAGE)];
    await page.open(url);
    await page.steps([{ op: 'CLICK', target: 'Show' }]);
    expect(await page.wait({ text: 'Ready' })).toMatchObject({ ok: true, url });
    expect((await page.logs()).console).toEqual([{ level: 'log', text: 'asked' }]);
    expect((await page.tabs()).map((tab) => tab.url)).toEqual([url]);
    expect(Buffer.from(await page.pdf()).toString('latin1', 0, 4)).toBe('%PDF');

    // A picture's rows are not shown to its caller, so the next diff still has the change.
    await devtools.evaluate(url, 'document.querySelector("input").checked = true');
    await page.screenshot({ marks: true });
    expect((await page.snapshot({ diff: true })).changed).toMatchObject([{ name: 'Gift' }]);
    await jevw.close();
  },
);
