import { expect, test } from '../support/fixtures';
import { answering } from '../wire/support/pages';

const run = (client, url, goal, more = {}) =>
  client.call('run', { url, goal, decider: 'local', no_replay: true, ...more });

const REVEALED_BY_STYLE = {
  display: ['display: none', 'display: inline-block'],
  visibility: ['visibility: hidden', 'visibility: visible'],
  opacity: ['opacity: 0', 'opacity: 1'],
};
for (const [property, [off, on]] of Object.entries(REVEALED_BY_STYLE)) {
  test(`a glance sees the twin that ${property} alone has swapped in`, async ({ client, site }) => {
    const twin = (id) =>
      `<p><button id=${id} onclick="this.after('Shown'); report(id)">Show map</button></p>`;
    const url = site.page(`<style>section { height: 200px } #new, :checked ~ * #old { ${off} }
      :checked ~ * #new { ${on} }</style><input type=checkbox aria-label=Abroad>
      <section><div>${twin('old')}${twin('new')}</div></section>`);
    const { status } = await run(client, url, 'tick Abroad and click Show map');
    expect([status, site.reports]).toEqual(['done', ['new']]);
  });
}

test('a commit is chosen from the whole page, with what a glance cannot see', async ({
  client,
  site,
}) => {
  const order = (id) => `<li>Order <span id=${id}>Porto</span>
    <button onclick="this.after('Sent'); fetch('/send/${id}', { method: 'POST' })">Send</button></li>`;
  const url =
    site.page(`<style>#b, :checked ~ * #a { color: white } :checked ~ * #b { color: black }</style>
    <input type=checkbox aria-label=Abroad><ul>${order('a')}${order('b')}</ul>`);
  site.serve({ '/send/a': 'ok', '/send/b': 'ok' });
  const { reason } = await run(client, url, 'tick Abroad and click Send next to Porto');
  expect(
    ['a', 'b'].map((id) => site.requestsTo(`/send/${id}`).length),
    reason,
  ).toEqual([0, 1]);
});

test.describe('a field that sets a timer', () => {
  const form = (onTimer) => `<form method=post action=/save><input name=slug type=hidden>
    <input name=title aria-label=Title oninput="setTimeout(() => { ${onTimer} }, 250)">
    <button>Save</button></form>`;
  const enterTwice = async (client, site, onTimer) => {
    site.serve({ '/save': ({ form }) => `Saved ${form.title}` });
    const url = site.page(form(onTimer));
    const typing = [];
    for (const title of ['Faro', 'Beja']) {
      const goal = `type ${title} in Title and click Save`;
      const { run_id } = await run(client, url, goal, { session: 'timers' });
      typing.push((await client.call('receipts', { run_id })).receipts[0].duration_ms);
    }
    return typing;
  };

  test('is waited for once, if the timer does nothing', async ({ client, site }) => {
    const [first, second] = await enterTwice(client, site, '');
    expect([first >= 600, second < 600]).toEqual([true, true]);
  });

  test('is waited for each time, if it fills another field', async ({ client, site }) => {
    await enterTwice(client, site, 'form.slug.value = value');
    expect(site.requestsTo('/save').map(({ form }) => form.slug)).toEqual(['Faro', 'Beja']);
  });

  test('is waited for each time, if a script sends the form', { tag: '@slow' }, async ({
    client,
    site,
  }) => {
    site.serve({ '/save': 'ok' });
    const url = site.page(`<script>let kept = ''</script><form method=post
      onsubmit="fetch('/save', {method: 'POST', body: kept}).then(() => this.after('Saved')); return false">
      <input name=title aria-label=Title oninput="setTimeout(() => { kept = value }, 450)">
      <button>Save</button></form>`);
    for (const title of ['Faro', 'Beja']) {
      await run(client, url, `type ${title} in Title and click Save`, { session: 'timers' });
    }
    expect(site.requestsTo('/save').map(({ body }) => body)).toEqual(['Faro', 'Beja']);
  });
});

test('a record on the page after its save is proved although that page never rests', async ({
  client,
  site,
}) => {
  site.serve({
    '/save': answering(303, '', { location: '/cities' }),
    '/cities': `<ul><li>Faro</ul><p id=news></p><script>setInterval(() => news.append('word '), 40)</script>`,
  });
  const url = site.page(`<form method=post action=/save><input name=city aria-label=City>
    <button>Save</button></form>`);
  const result = await run(client, url, 'type Faro in City and click Save', { max_wall_s: 5 });
  expect([result.status, result.proof]).toEqual(['done', 'stored']);
});

test('a form that comes back filled in is given time to show its error', async ({
  client,
  site,
}) => {
  const form = (city) => `<form method=post action=/save>
    <input name=city aria-label=City value="${city}"><button>Save</button></form>`;
  site.serve({
    '/save': answering(303, '', { location: '/new' }),
    '/new': `${form('Faro')}<p id=e role=alert class=error></p>
      <script>setTimeout(() => e.append('Error: the city could not be saved'), 200)</script>`,
  });
  const result = await run(client, site.page(form('')), 'type Faro in City and click Save');
  expect([result.status, result.reason]).toEqual([
    'blocked',
    expect.stringContaining('could not be saved'),
  ]);
});

test('the rules of a tab of our own stay the same from run to run, and then go', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(
    `<button onclick="fetch('/more').then(() => this.after('Shown'))">Show</button>`,
  );
  const ruleIds = () =>
    devtools.inWorker(async () =>
      (await chrome.declarativeNetRequest.getSessionRules()).map(({ id }) => id),
    );
  const during = [];
  site.serve({ '/more': async () => String(during.push(await ruleIds())) });
  await run(client, url, 'click Show', { session: 'rules' });
  await run(client, url, 'click Show', { session: 'rules' });
  expect(during[0]).not.toEqual([]);
  expect(during[1]).toEqual(during[0]);
  await expect.poll(ruleIds).toEqual([]);
});

const AWAITED_PICTURES = {
  'has no size yet': '<img src=/slow>',
  'a script waits for': '<img src=/slow width=40 height=40><script>onload = () => {}</script>',
};
for (const [which, picture] of Object.entries(AWAITED_PICTURES)) {
  test(`a picture that ${which} is waited for`, async ({ client, site }) => {
    site.serve({ '/slow': (_, response) => void setTimeout(() => response.end(), 400) });
    const button = `<button onclick="this.after('Shown'); report(document.readyState)">Show</button>`;
    await run(client, site.page(picture + button), 'click Show');
    expect(site.reports).toEqual(['complete']);
  });
}
