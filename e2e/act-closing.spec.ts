import { expect, test } from './support/hands';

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

for (const [who, close] of Object.entries(CLOSERS)) {
  test(`${who} closes a tab that is reloading`, async ({ hands, client, devtools, site }) => {
    await hands.open(SLOW_TO_LEAVE);
    await hands.page('location.reload()');
    await expect.poll(() => site.reports, { intervals: [10] }).toContain('leaving');
    await close({ hands, client, devtools, site });
    await expect
      .poll(async () => (await devtools.targets()).map(({ url }) => url))
      .not.toContain(site.url());
  });
}
