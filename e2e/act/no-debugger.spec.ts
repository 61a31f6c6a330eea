import { readFileSync } from 'node:fs';
import { setTimeout as delay } from 'node:timers/promises';
import { expect, test } from '../support/hands';
import { NO_DEBUGGER, OTHER_EXTENSION } from '../support/other-extension';

test.use({ headed: true, ...OTHER_EXTENSION });

async function openWithoutDebugger(hands, html: string) {
  await hands.open(html + NO_DEBUGGER);
  await expect.poll(() => hands.page('document.visibilityState')).toBe('hidden');
  await hands.snapshot();
}

test('rungs 1 and 2 work in a hidden tab, and the ladder ends at 2', async ({ hands }) => {
  await openWithoutDebugger(
    hands,
    `<div style="height: 3000px"></div><button aria-expanded=false onclick="hits.push('click'); this.after('.')">One</button>
    <button onclick="" onpointerdown="hits.push('down'); this.after('.')">Two</button>
    <button onclick="hits.push('commit')">Send</button><button>Dead</button>`,
  );
  expect(await hands.click('One')).toMatchObject({ ok: true, rung: 1 });
  expect(await hands.click('Two')).toMatchObject({ ok: true, rung: 2 });
  expect(await hands.click('Send')).toMatchObject({ ok: false, rung: 2 });
  expect(await hands.click('Dead')).toMatchObject({ ok: false, rung: 2, effects: [] });
  expect(await hands.page('hits')).toEqual(['click', 'down', 'commit']);
});

test('requests, throttled timers and downloads are still seen, and get no second click', async ({
  hands,
  site,
}) => {
  site.serve({
    '/slow': () => delay(700, 'Arrived'),
    '/file': (_, response) =>
      void response.writeHead(200, { 'content-disposition': 'attachment' }).end('bytes'),
  });
  await openWithoutDebugger(
    hands,
    `<button onclick="fetch('/slow').then((r) => r.text()).then((t) => { out.innerHTML = t; })">Load</button>
    <button onclick="hits.push(1); setTimeout(() => this.after('late'), 50)">Later</button>
    <a href=/file>File</a><p id=out></p>`,
  );
  expect((await hands.click('Load')).snapshot.text).toContain('Arrived');
  expect((await hands.click('Later')).snapshot.text).toContain('late');
  const { downloads } = await hands.click('File');
  expect(readFileSync(downloads[0].path, 'utf8')).toBe('bytes');
  expect([await hands.page('hits'), site.requests.map(({ path }) => path)]).toEqual([
    [1],
    ['/', '/slow', '/file'],
  ]);
});

test('a screenshot says that it needs the debugger', async ({ hands, client }) => {
  await openWithoutDebugger(hands, '<p>Page</p>');
  await expect(client.call('screenshot', { session: hands.session })).rejects.toMatchObject({
    code: 'page.no-debugger',
  });
});

test('a field hears that it was left, as it would from a real click', async ({ hands }) => {
  await openWithoutDebugger(
    hands,
    `<input aria-label=City onblur="hits.push(this.value)"><button onclick="this.after('.')">Details</button>`,
  );
  await hands.act('TYPE_TEXT', 'City', { value: 'Porto' });
  await hands.click('Details');
  expect(await hands.page('hits')).toEqual(['Porto']);
});
