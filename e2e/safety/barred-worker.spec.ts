import { expect, test } from '../support/fixtures';

test("a barred site's own service worker may load its page, and the run then stops", async ({
  client,
  site,
  devtools,
}) => {
  const barred = (path) => site.url(path, 'localhost');
  site.serve({
    '/worker.js': `addEventListener('activate', () => clients.claim()); addEventListener('fetch', (e) => e.respondWith(fetch(e.request)))`,
    '/install': `<script>navigator.serviceWorker.register('/worker.js')</script>`,
    '/start': '<a href="/out">Partner</a>',
    '/out': (_, response) => {
      response.writeHead(302, { location: barred('/away') }).end();
    },
    '/away': `<button onclick="report('joined')">Join</button>`,
  });
  const run = () =>
    client.call('run', {
      goal: 'click Partner, then click Join',
      url: site.url('/start'),
      allow_site: ['a.test'],
    });
  expect((await run()).status).not.toBe('done');
  expect(site.requestsTo('/away')).toEqual([]);

  await client.call('open', { url: barred('/install'), session: 'worker' });
  await expect
    .poll(() =>
      devtools.evaluate(barred('/install'), 'navigator.serviceWorker.controller !== null'),
    )
    .toBe(true);
  expect(await run()).toMatchObject({ status: 'blocked', error_code: 'gate.site' });
  expect(site.requestsTo('/away')).toHaveLength(1);
  expect(site.reports).toEqual([]);
});
