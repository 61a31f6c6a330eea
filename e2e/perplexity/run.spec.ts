import { applyRecipe } from '../../perplexity/protocol';
import { goalBox, openForm, press, review, status } from '../ui/support/popup-page';
import { expect, test } from './site/fixture';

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

test('the popup asks, and shows the answer with its sources', async ({ attached, perplexity }) => {
  const popup = await openForm(attached);
  await goalBox(popup).fill(GOAL);
  await popup.getByRole('radio', { name: 'A web address' }).check();
  await popup.getByRole('textbox', { name: 'Address' }).fill(perplexity.url());
  await popup.getByText('More options').click();
  await popup.getByRole('combobox', { name: /^Site/ }).selectOption('perplexity');
  await press(popup, 'Run');
  await expect(status(popup)).toHaveText('Done');

  expect(perplexity.sends.map(({ text }) => text)).toEqual([applyRecipe(GOAL, 'default')]);
  const result = popup.getByRole('region', { name: 'Result' });
  await expect(result).toContainText('Keep your account.[1]');
  await result.getByText('6 sources').click();
  const [first] = perplexity.sends[0].expected.sources;
  await expect(result.getByRole('link').first()).toHaveAttribute('href', first.url);
  await review(popup, 'sources');
});

test('a finished reply is the answer, though it has no word of the question', async ({
  client,
  perplexity,
}) => {
  await perplexity.set({ answer: 'Canberra.' });
  const result = await run(client, perplexity, { goal: 'What is the capital of Australia?' });
  expect(result).toMatchObject({ status: 'done', answer: 'Canberra.' });
  await perplexity.set({ answer: 'No.' });
  expect(await run(client, perplexity)).toMatchObject({ status: 'done', answer: 'No.' });
  expect(perplexity.sends).toHaveLength(2);
});

test('on GitHub a recipe wraps nothing, and only the progress bar means busy', async ({
  client,
  site,
}) => {
  site.serve({ '/found': '<h1>Results for tides</h1><progress></progress>' });
  const url =
    site.page(`<div class="turbo-progress-bar"></div><main aria-busy="true"></main><script>
    setTimeout(() => {
      document.querySelector('main').innerHTML = '<form action="/found" role="search"><input name="q" aria-label="Search"></form>';
      document.querySelector('.turbo-progress-bar').remove();
    }, 800);</script>`);
  const result = await client.call('run', {
    goal: 'search for tides',
    url,
    site: 'github',
    recipe: 'tech',
  });
  expect(site.requestsTo('/found').map(({ query }) => query)).toEqual([{ q: 'tides' }]);
  expect(result).toMatchObject({ status: 'done', site_checks: {} });
});
