import { applyRecipe } from '../perplexity/protocol';
import { expect, test } from './perplexity-site/fixture';

const GOAL = 'Should I delete my account and buy a new plan?';
const ANSWER = 'Keep your account.[1]\n\nYou need not delete it to buy a new plan.[2]';
const run = (client, perplexity, more = {}) =>
  client.call('run', {
    goal: GOAL,
    url: perplexity.url(),
    site: 'perplexity',
    session: crypto.randomUUID(),
    ...more,
  });

test.use({ perplexityOptions: { answer: ANSWER } });

test('a run asks once, waits out the stream for free, and returns the answer', async ({
  jevw,
  perplexity,
}) => {
  await perplexity.set({
    stallMs: 1500,
    stopDuringStall: false,
    ignoreClicks: 'real',
    answeredBy: 'Sonar',
  });
  const { code, json } = await jevw([
    'run',
    '--site',
    'perplexity',
    '--url',
    perplexity.url(),
    '--goal',
    GOAL,
    '--recipe',
    'finance',
  ]);

  expect(perplexity.sends.map(({ text }) => text)).toEqual([applyRecipe(GOAL, 'finance')]);
  const [{ text, url, expected }] = perplexity.sends;
  expect(text).toContain(GOAL);
  expect(json).toMatchObject({
    status: 'done',
    answer: 'Keep your account.[1]\nYou need not delete it to buy a new plan.[2]',
    cycles: 3,
    turns: { escalations: 0, model_calls: 0 },
    url,
    site_checks: { model_label: 'Sonar', citation_coverage: 0.333, decorative_citations: true },
    sources: expected.sources.map((source) => ({ text: source.name, href: source.url })),
  });
  expect(code).toBe(0);
});

test('--text is typed unchanged, in a Chinese thread that restores a draft', async ({
  client,
  perplexity,
}) => {
  await perplexity.set({ answer: 'An old answer: delete the account, buy a new plan.' });
  const { url } = perplexity.addThread('Earlier', GOAL);
  await perplexity.set({
    answer: ANSWER,
    language: 'zh',
    draft: 'Draft. ',
    draftDelayMs: 0,
    overlay: 'promotion',
  });
  const result = await run(client, perplexity, { url, text: GOAL });
  expect(perplexity.sends).toMatchObject([{ text: GOAL, url }]);
  expect(result).toMatchObject({
    status: 'done',
    answer: expect.stringContaining('Keep your account.'),
  });
});

test('a walled site ends the run with its own code', async ({ client, perplexity }) => {
  const walls = [
    [{ signedOut: 'refusal' }, 'site.signed-out'],
    [{ signedOut: '', quota: 0 }, 'site.quota'],
    [{ challenge: 'before' }, 'site.challenge'],
    [{ challenge: '', computerOn: true }, 'run.needs-user'],
  ];
  for (const [options, error_code] of walls) {
    await perplexity.set(options);
    expect(await run(client, perplexity)).toMatchObject({
      status: 'blocked',
      answer: null,
      error_code,
    });
  }
  expect(perplexity.sends).toEqual([]);
  expect(perplexity.refused).toHaveLength(1);
});

test('a click that the site lost is not made again', async ({ client, perplexity }) => {
  await perplexity.set({ ignoreClicks: 'first' });
  const result = await run(client, perplexity, { max_wall_s: 3 });
  expect(result.status).not.toBe('done');
  expect(perplexity.sends).toEqual([]);
});
