import { expect, test } from '../support/fixtures';

const local = { decider: 'local' } as const;

test('goes back', async ({ site, client }) => {
  site.serve({ '/': '<a href="/terms">Terms</a>', '/terms': '<h1>Be kind</h1>' });
  const run = await client.call('run', {
    ...local,
    url: site.url(),
    goal: 'click Terms, then go back',
  });
  expect(run).toMatchObject({ status: 'done', url: site.url() });
  expect(site.requestsTo('/terms')).toHaveLength(1);
});

test('attaches the given file', async ({ site, client }) => {
  site.serve({
    '/': '<form method=post action=/apply enctype=multipart/form-data><label>CV <input type=file name=cv></label><button>Submit</button></form>',
    '/apply': 'Thank you',
  });
  const files = [
    { path: '/files/cv.txt', name: 'cv.txt', mime: 'text/plain', base64: btoa('Ten years') },
  ];
  const run = await client.call('run', {
    ...local,
    url: site.url(),
    goal: 'attach cv.txt and submit',
    files,
  });
  expect(run.status, run.reason).toBe('done');
  expect(site.requestsTo('/apply').map(({ body }) => body)).toEqual([
    expect.stringContaining('Ten years'),
  ]);
});

for (const [goal, answer] of [
  ['click Label and answer the prompt with "Ann"', 'Ann'],
  ['click Leave and dismiss the dialog', false],
  ['click Leave and accept the dialog', true],
] as const) {
  test(goal, async ({ site, client }) => {
    const url = site.page(`<button onclick="report(prompt('Name?'))">Label</button>
      <button onclick="report(confirm('Go now?'))">Leave</button>`);
    const run = await client.call('run', { ...local, url, goal });
    expect(run.status, run.reason).toBe('done');
    await expect.poll(() => site.reports).toEqual([answer]);
  });
}
