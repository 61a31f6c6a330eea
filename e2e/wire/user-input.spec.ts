import { expect, test } from '../support/hands';
import { arrived, json } from './support/pages';

const USERS = 'style="position: fixed; left: 300px; top: 200px; width: 100px; height: 40px"';

/** Real input that is not jevw's, on the control that has `USERS` for its style. */
async function clickAsUser(devtools, url) {
  for (const type of ['mousePressed', 'mouseReleased']) {
    await devtools.send(url, 'Input.dispatchMouseEvent', {
      type,
      x: 320,
      y: 210,
      button: 'left',
      clickCount: 1,
    });
  }
}

test("what the user's own click changes and sends is not our effect, and is not gated", async ({
  hands,
  site,
  devtools,
}) => {
  site.serve({ '/items/3/delete': json({}) });
  await hands.open(`<button onclick="setTimeout(() => hits.push(1), 100)">Save</button>
    <button ${USERS} onclick="this.after('Gone'); fetch('/items/3/delete', { method: 'POST' })">Theirs</button>`);
  const acting = hands.click('Save');
  await expect.poll(() => hands.page('hits'), { intervals: [20] }).toEqual([1]);
  await clickAsUser(devtools, site.url());
  expect(await acting).toMatchObject({
    ok: false,
    effects: [],
    writes: [],
    reason: expect.stringContaining('you used the page'),
  });
  await expect.poll(() => arrived(site)).toEqual(['POST /items/3/delete']);
  expect(await hands.page('hits')).toEqual([1]);
});

test("after a read-only act, the user's own click writes", async ({ hands, site, devtools }) => {
  await hands.open(
    `<button onclick="this.after('.')">Details</button><button ${USERS} onclick="fetch('/notes', { method: 'PUT' })">Theirs</button>`,
  );
  await hands.click('Details', { read_only: true });
  await clickAsUser(devtools, site.url());
  await expect.poll(() => arrived(site)).toEqual(['PUT /notes']);
});

const BUSY = `<main aria-busy=true><progress></progress></main><a href=/next ${USERS}>Next</a>`;
const WAYS = {
  "the user's reload": [(devtools, url) => devtools.send(url, 'Page.reload'), 'tab.navigated'],
  "the user's click on a link": [clickAsUser, 'tab.navigated'],
  "the page's own reload": [
    (devtools, url) => devtools.evaluate(url, 'location.reload()'),
    undefined,
  ],
};
for (const [way, [leave, error_code]] of Object.entries(WAYS)) {
  test(`${way} ${error_code ? 'pauses' : 'does not pause'} a run`, async ({
    client,
    site,
    devtools,
  }) => {
    const ready = '<button onclick="this.after(\'Arrived\')">Details</button>';
    site.serve({ '/next': ready });
    const url = site.page(() => (site.requestsTo('/').length > 1 ? ready : BUSY));
    let isWaiting = false;
    const running = client.call(
      'run',
      { url, goal: 'click Details', no_replay: true },
      ({ type }) => {
        isWaiting ||= type === 'receipt';
      },
    );
    await expect.poll(() => isWaiting).toBe(true);
    await leave(devtools, url);
    const result = await running;
    expect([result.status, result.error_code]).toEqual([
      error_code ? 'blocked' : 'done',
      error_code,
    ]);
  });
}
