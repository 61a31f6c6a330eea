import { expect, test } from '../support/hands';

/** Holds the browser in the middle of replacing the document, and tells the server so. */
const SLOW_TO_LEAVE = `<script>
  onbeforeunload = () => {};
  onpagehide = () => {
    report('leaving');
    for (const end = Date.now() + 400; Date.now() < end; );
  };
</script>`;

const CLOSERS = {
  jevw: ({ client, hands }) => client.call('close', { session: hands.session }),
  'the test harness': ({ devtools, site }) => devtools.closeTabs(({ url }) => url === site.url()),
};

const NEXT_DOCUMENTS = {
  'the same page': () => {},
  "Chrome's error page": (site) => site.page((_, response) => void response.destroy()),
};

for (const [who, close] of Object.entries(CLOSERS)) {
  for (const [next, prepare] of Object.entries(NEXT_DOCUMENTS)) {
    test(`${who} closes a tab that is reloading into ${next}`, async ({
      hands,
      client,
      devtools,
      site,
    }) => {
      await hands.open(SLOW_TO_LEAVE);
      prepare(site);
      await hands.page('location.reload()');
      await expect.poll(() => site.reports, { intervals: [10] }).toContain('leaving');
      await close({ hands, client, devtools, site });
      await expect
        .poll(async () => (await devtools.targets()).map(({ url }) => url))
        .not.toContain(site.url());
    });
  }
}

test('a tab that Chrome refuses to close is not called closed', async ({
  hands,
  client,
  devtools,
}) => {
  await hands.open('Open');
  // No test can drag a tab, so this gives Chrome's answer for that, once.
  await devtools.inWorker(() => {
    const { remove } = chrome.tabs;
    chrome.tabs.remove = async () => {
      chrome.tabs.remove = remove;
      throw new Error('Tabs cannot be edited right now (user may be dragging a tab).');
    };
  });
  const close = () => client.call('close', { session: hands.session });
  await expect(close()).rejects.toMatchObject({ code: 'page.unresponsive' });
  expect(await close()).toEqual({ closed: true });
});
