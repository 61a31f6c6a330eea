import { expect, test } from '../support/model-fixtures';
import { OPTIONS_URL, openWide, reviewNarrow, save } from '../ui/support/options-page';
import { installPromptApi } from './support/prompt-api';

const FORM =
  '<form method="post" action="/save"><input name="city" aria-label="City"><button>Save</button></form>';
const PLAN = {
  steps: [{ kind: 'set', target: 'City', value: 'Porto' }, { kind: 'save' }, { kind: 'done' }],
};

const standIn = (devtools, given) =>
  devtools.inWorker(`(${installPromptApi})(${JSON.stringify(given)})`);

test.afterEach(({ devtools }) => devtools.inWorker('delete globalThis.LanguageModel'));

test("a stand-in for Chrome's model decides with no key, and no server is told", {
  tag: '@slow',
}, async ({ site, chat, jevw, devtools }) => {
  const links = Array.from({ length: 200 }, (_, at) => `<a href="/${at}">Chapter number ${at}</a>`);
  site.serve({ '/': FORM + links.join(' '), '/save': 'Saved' });
  const run = async () => {
    const goal = ['--goal', 'set City to Porto and save', '--decider', 'chrome', '--no-replay'];
    return (await jevw(['run', '--url', site.url(), ...goal], { env: chat.env })).json;
  };
  await standIn(devtools, { availability: 'downloadable' });
  expect((await run()).reason).toContain('not downloaded yet');

  await standIn(devtools, { says: [PLAN], quota: 2400 });
  const result = await run();
  expect(result, result.reason).toMatchObject({ status: 'done', turns: { model_calls: 2 } });
  expect(result.tokens.output).toBeGreaterThan(0);
  expect(site.requestsTo('/save').map(({ form }) => form)).toEqual([{ city: 'Porto' }]);
  const { prompts, open } = await devtools.inWorker('promptLog');
  expect(JSON.stringify(prompts[0].responseConstraint)).toContain('"steps"');
  expect(open).toBe(0);
  expect(chat.requests).toEqual([]);
});

test('the options page downloads and chooses it, and doctor tries what is saved', {
  tag: '@slow',
}, async ({ attached, chat, jev, jevw, devtools }) => {
  const page = await openWide(attached, 'about:blank');
  await page.addInitScript(installPromptApi, { availability: 'downloadable' });
  await page.goto(`${OPTIONS_URL}#settings`);
  const checks = async (env = {}) =>
    (await jevw(['doctor', '--json'], { env })).json.checks.slice(-2);
  try {
    await page.getByRole('button', { name: "Download Chrome's model" }).click();
    await expect(page.getByText('Downloading: 40%')).toBeVisible();
    await reviewNarrow(page, 'settings-built-in-downloading');
    await page.evaluate('promptLog.finishDownload()');
    await page.getByRole('button', { name: "Use Chrome's model" }).click();
    await save(page, { 'models.llm.timeout_s': 'soon' }, /Not saved/);
    await reviewNarrow(page, 'settings-built-in');
    await save(page, {
      'models.llm.timeout_s': '200',
      'models.jev.url': jev.url,
      'models.jev.key': 'a-wrong-key-1234',
    });
    await standIn(devtools, {});
    expect(await checks()).toMatchObject([
      { name: 'jev', status: 'broken', cure: "Check Jev's key." },
      {
        name: 'model',
        status: 'ok',
        detail: expect.stringMatching(/settings.*built-in model answers/),
      },
    ]);
    expect(JSON.stringify(await checks())).not.toContain('a-wrong-key-1234');

    await page.getByLabel('Also send a picture').check();
    await save(page, {
      'models.llm.url': chat.settings.url,
      'models.llm.model': chat.settings.model,
      'models.llm.key': chat.key,
    });
    await page.reload();
    await expect(page.getByLabel('Also send a picture')).toBeChecked();
    expect((await checks()).at(-1).status).toBe('ok');
    chat.refusesExtensions = true;
    expect((await checks(chat.env)).at(-1)).toMatchObject({
      status: 'broken',
      cure: expect.stringContaining('OLLAMA_ORIGINS'),
    });
  } finally {
    const names = ['llm.url', 'llm.model', 'llm.key', 'llm.timeout_s', 'jev.url', 'jev.key'];
    await page.getByLabel('Also send a picture').uncheck();
    await save(page, Object.fromEntries(names.map((name) => [`models.${name}`, ''])));
  }
});
