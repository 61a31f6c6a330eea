import { ask, collect } from '../../perplexity/protocol';
import { expect, test } from './site/asking';

const ENDINGS = {
  'a stall that looks like the end': { stallMs: 2000, stopLeavesEarly: true, footer: 'start' },
  'a stop button that lingers': { stopLingerMs: 60_000 },
  'a stall, with no routes': { stallMs: 2000, stopDuringStall: false, routesOff: ['all'] },
  'a page that freezes': { freeze: true },
};

for (const [name, options] of Object.entries(ENDINGS)) {
  test(`the whole answer is returned after ${name}`, async ({ tab, perplexity }) => {
    await perplexity.set(options);
    const answer = await ask(tab, { question: 'How long?' });
    const [send, ...more] = perplexity.sends;
    test
      .info()
      .annotations.push({ type: 'ms after the end', description: `${Date.now() - send.endedAt}` });
    expect(more).toEqual([]);
    expect(send.stopped).toBe(false);
    expect(answer.text.endsWith(send.expected.closing)).toBe(true);
    expect(answer.url).toBe(send.url);
  });
}

const LAYOUTS = [
  { layout: 'A', address: 'slug', from: 'pane' },
  { layout: 'B', sourcesPane: 'none', from: 'links' },
  { layout: 'C', citationAnchors: true, from: 'pane' },
];

for (const { from, ...options } of LAYOUTS) {
  test(`layout ${options.layout}: a repeated follow-up in a long thread has its own answer, with late sources`, async ({
    tab,
    perplexity,
  }) => {
    await perplexity.set({ ...options, routesOff: ['all'], sourcesDelayMs: 1500, opensAt: 'top' });
    const earlier = options.layout === 'C' ? ['Two', 'Again?'] : ['Again?', 'Three'];
    const { url } = perplexity.addThread('Zero', 'One', ...earlier);
    await perplexity.set({
      answer: `A new answer.[1]\n\n${'More of it.\n\n'.repeat(80)}The end.[2]`,
    });
    const answer = await ask(tab, { question: 'Again?', url });

    expect(perplexity.sends).toMatchObject([{ text: 'Again?', url }]);
    const { sources } = perplexity.sends[0].expected;
    expect(answer.text).toBe(`A new answer.\n${'More of it.\n'.repeat(80)}The end.`);
    expect(answer.sources.map(({ href }) => href)).toEqual(sources.map((source) => source.url));
    expect(answer).toMatchObject({ url, sources_from: from });
    expect(answer.site_checks).toEqual({
      model_label: null,
      citation_coverage: 0.333,
      decorative_citations: true,
    });
  });
}

test('an earlier turn is found in a virtualised thread', async ({ tab, perplexity }) => {
  const { url } = perplexity.addThread('Zero', 'One', 'Two', 'Three', 'Four', 'Five');
  await tab('open', { url });
  const turn = { question: 'One', after: 0, url, files: [], filled_at: new Date().toISOString() };
  const answer = await collect(tab, turn);
  expect(answer.text.endsWith(perplexity.expected('One').closing)).toBe(true);
  expect(answer.sources[0].href).toBe(perplexity.expected('One').sources[0].url);
  expect((await tab('extract', {})).question).toBe('Five');
  expect(await tab('drift', {})).toMatchObject({ healthy: true, missing_found: [] });
});

test('the temporary address is never reported', async ({ tab, perplexity }) => {
  await perplexity.set({ temporaryAddressMs: 3500 });
  const seen = [];
  const answer = await ask(
    tab,
    { question: 'Where?' },
    { submitted: (turn) => void seen.push(turn.url) },
  );
  expect([null, perplexity.sends[0].url]).toContain(seen[0]);
  expect(answer.url).toBe(perplexity.sends[0].url);
});

test("the newest turn of a paged record, in the workflow's shape, is read and made safe", async ({
  tab,
  perplexity,
}) => {
  const { url } = perplexity.addThread('Zero', 'One', 'Two', 'Three');
  const answer = 'It works![1]\n\n\u001b[31mRed\u001b[0m \u001b]0;title\u0007and\u0008 plain.';
  await perplexity.set({ answer, record: 'workflow', recordPage: 2, stopLingerMs: 600_000 });
  const read = await ask(tab, { question: 'Does it?', url });
  const { sources } = perplexity.sends[0].expected;
  expect(read).toMatchObject({
    answer: `It works! [1](${sources[0].url})\n\nRed and plain.`,
    text: 'It works!\nRed and plain.',
    sources_from: 'route',
    sources: sources.map((source) => ({ href: source.url })),
    gates: { complete: { signal: expect.stringContaining('record') } },
  });
});
