import { expect, test } from '../support/fixtures';

const answering = (status: number) => (_, response) => void response.writeHead(status).end('-');
const post = (url: string) => `fetch('${url}', { method: 'POST', mode: 'no-cors' })`;

test('a write that the server turns down refuses DONE, though the page shows nothing', async ({
  client,
  site,
}) => {
  site.serve({ '/full': answering(507), '/ok': answering(200) });
  const save = (code: string) =>
    client.call('run', {
      goal: 'click Save',
      url: site.page(`<button onclick="${code}">Save</button>`),
    });
  expect(await save(post('/full'))).toMatchObject({
    status: 'blocked',
    reason: expect.stringContaining('POST /full failed with HTTP 507'),
  });
  expect(site.requestsTo('/full')).toHaveLength(1);
  const tracked = `${post('/ok')}; ${post(site.url('/full', 'b.test'))}`;
  expect((await save(tracked)).status).toBe('done');
});

test('a link to a missing page refuses DONE, whatever that page says', async ({ client, site }) => {
  site.serve({ '/lost': answering(404) });
  const url = site.page('<a href=/lost>Prices</a>');
  expect(await client.call('run', { goal: 'click Prices', url })).toMatchObject({
    status: 'blocked',
    reason: expect.stringContaining('GET /lost failed with HTTP 404'),
  });
});
