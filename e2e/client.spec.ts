import { expect, test } from './support/fixtures';

const built = () => import(new URL('../dist/client.js', import.meta.url).href);

test('a program runs a goal, answers its escalation, and reads on in the same tab', async ({
  chrome,
  site,
  devtools: _,
}) => {
  const { Jevw } = await built();
  const jevw = new Jevw({ home: chrome.home });
  const url = site.page(
    `<button onclick="report('opened'); this.after('All quiet')">Overview</button>`,
  );
  const steps = [];
  const result = await jevw.run(
    { url, goal: 'see how things stand', expect: ['All quiet'], models: {} },
    {
      onStep: ({ op }) => steps.push(op),
      onEscalation: ({ rows }) => ({ op: 'CLICK', target: rows[0].idx }),
    },
  );
  expect([result.status, steps]).toEqual(['done', ['CLICK', 'DONE']]);
  await expect.poll(() => site.reports).toEqual(['opened']);
  expect((await jevw.page(result.session).read()).markdown).toContain('All quiet');
  const sources = [];
  for await (const { source } of jevw.receipts(result.run_id)) {
    sources.push(source);
  }
  expect(sources[0]).toBe('escalation');
});

test('a failure is a JevwError with its code', async ({ folder }) => {
  const { Jevw, JevwError } = await built();
  const error = await new Jevw({ home: folder }).tabs().catch((thrown) => thrown);
  expect([error instanceof JevwError, error.code]).toEqual([true, 'browser.none']);
});
