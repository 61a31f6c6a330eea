import { expect, test } from '../support/hands';
import { arrived, button, json, send } from './support/pages';

const run = (client, url, goal) => client.call('run', { url, goal, no_replay: true });
const approve = (client, { run_id }) => client.call('resume', { run_id, yes: true });
const post = (path, body = "'amount=5'") => `fetch('${path}', { method: 'POST', body: ${body} })`;

const CASES = {
  'one request, though the page had kept the dropped one too': {
    page: button(
      'Next',
      `window.left = (window.left ?? 0) + 1; (async () => { for (; left; left--) await ${post('/transfers')} })()`,
    ),
    ends: { status: 'done' },
    sent: ['POST /transfers'],
  },
  'no other irreversible request of the same act': {
    page: button('Next', `${post('/items/7/delete')}.then(() => ${post('/payments')})`),
    ends: { error_code: 'gate.refused' },
    sent: ['POST /items/7/delete'],
  },
  'no payment, when the button said that it deletes': {
    page: button('Delete', send('POST', '/payments')),
    goal: 'click Delete',
    ends: { error_code: 'gate.needs-approval' },
    sent: [],
  },
  'a transfer that gets a new id and time with each try': {
    page: button(
      'Next',
      post(
        '/transfers',
        'JSON.stringify({ id: crypto.getRandomValues(new Uint32Array(3)).join(""), at: new Date(Date.now() - (Date.now() % 2) + 1), amount: 5 })',
      ),
    ),
    ends: { status: 'done' },
    sent: ['POST /transfers'],
  },
};

for (const [what, { page, goal = 'click Next', ends, sent }] of Object.entries(CASES)) {
  test(`an approval lets out ${what}`, async ({ client, site }) => {
    site.serve({ '/transfers': json({}), '/items/7/delete': json({}) });
    const held = await run(client, site.page(page), goal);
    expect(arrived(site)).toEqual([]);
    expect(await approve(client, held)).toMatchObject(ends);
    expect(arrived(site)).toEqual(sent);
  });
}

test('what the user did by hand while the run waited is not done again', async ({
  client,
  site,
  attached,
}) => {
  site.serve({ '/pay': json({}) });
  const url = site.page(button('Pay now', send('POST', '/pay')));
  const held = await run(client, url, 'click Pay now');
  await attached
    .pages()
    .find((page) => page.url() === url)
    .getByRole('button')
    .click();
  await expect.poll(() => arrived(site)).toEqual(['POST /pay']);
  expect((await approve(client, held)).reason).toContain('you sent POST');
  expect(arrived(site)).toEqual(['POST /pay']);
});
