import { expect, test } from '@playwright/test';
import { startBrowser } from '../../e2e/support/browser';
import { DevTools } from '../../e2e/support/devtools';
import { Site } from '../../e2e/support/site';
import { connect } from '../../host/connect';

const ROUNDS = { act: 300, run: 45, load: 60 };
const CLICKS_A_RUN = 10;
const COUNT = 'out.textContent = ++window.n';
const PAGE = `<script>n = 0</script><p id=out></p><button onclick="${COUNT}">Plain</button>
  <button onclick="fetch('/data').then((r) => r.text()).then(() => { ${COUNT} })">Reading</button>
  <button onclick="fetch('/data', { method: 'POST', body: 'a=1' }).then((r) => r.text()).then(() => { ${COUNT} })">Writing</button>`;
const HEAVY = `${'<script src=/part.js></script>'.repeat(5)}<script>window.loaded = Promise.all(
  Array.from({ length: 20 }, (_, n) => fetch('/data?' + n).then((r) => r.text()))).then(() => performance.now())</script>`;

const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** Runs in the worker, and takes out the pausing of replies, or all pausing and the rules too. */
function takeOut(part: 'replies' | 'all') {
  const { debugger: cdp, declarativeNetRequest: rules } = globalThis.chrome;
  const send = cdp.sendCommand.bind(cdp);
  cdp.sendCommand = async (tab, method, { interceptResponse, ...params } = {}) =>
    part === 'all' && method.startsWith('Fetch.') ? {} : send(tab, method, params);
  if (part === 'all') {
    rules.updateSessionRules = async () => {};
  }
}

async function timed(work) {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

test('the cost of the wire gate', async () => {
  const site = await new Site().start();
  site.serve({ '/': PAGE, '/data': 'ok', '/heavy': HEAVY, '/part.js': '1' });
  const builds = [];
  for (const part of ['all', 'replies', undefined]) {
    const chrome = await startBrowser();
    const [client, devtools] = [await connect(chrome.home), new DevTools(chrome.home)];
    await (part && devtools.inWorker(takeOut, part));
    builds.push({ chrome, client, devtools });
  }
  const table = {};
  /** The builds take turns, and each goes first in a third of the rounds. */
  const compare = async (name, rounds, measure) => {
    const times = builds.map(() => []);
    for (let round = 0; round < rounds; round++) {
      for (const turn of builds.keys()) {
        const at = (round + turn) % builds.length;
        times[at].push(await measure(builds[at]));
      }
    }
    const [without, gated, whole] = times.map(median);
    const shown = { without, 'the gate': gated - without, 'and the replies': whole - without };
    table[name] = Object.fromEntries(
      Object.entries(shown).map(([key, ms]) => [key, Number(ms.toFixed(1))]),
    );
  };

  for (const build of builds) {
    build.rows = (await build.client.call('open', { url: site.url() })).rows;
  }
  for (const label of ['Plain', 'Reading', 'Writing']) {
    await compare(`act: ${label}`, ROUNDS.act, ({ client, rows }) => {
      const target = rows.find(({ name }) => name === label).idx;
      return timed(async () =>
        expect((await client.call('act', { op: 'CLICK', target })).ok).toBe(true),
      );
    });
  }
  for (const label of ['Plain', 'Writing']) {
    await compare(`a run's step: ${label}`, ROUNDS.run, async ({ client }) => {
      const starts = [];
      const goal = Array(CLICKS_A_RUN).fill(`click ${label}`).join(', then ');
      const note = ({ receipt }) => receipt?.result === 'unknown' && starts.push(performance.now());
      expect(
        (await client.call('run', { goal, session: 'default', no_replay: true }, note)).status,
      ).toBe('done');
      return (starts.at(-1) - starts[0]) / (starts.length - 1);
    });
  }
  await compare('a page load, with no act before it', ROUNDS.load, async ({ client, devtools }) => {
    await client.call('open', { url: site.url('/heavy'), session: 'idle' });
    return devtools.evaluate(site.url('/heavy'), 'loaded');
  });

  console.table(table);
  for (const { chrome, client } of builds) {
    client.close();
    await chrome.stop();
  }
  site.stop();
});
