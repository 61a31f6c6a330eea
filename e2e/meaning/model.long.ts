import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelFolder } from '../../bench/meaning/model-folder';
import { hubPath, MODEL_FILES } from '../../lib/protocol/meaning-model';
import { expect, test } from '../support/fixtures';
import { OPTIONS_URL, openWide, reviewNarrow } from '../ui/support/options-page';
import { press, review, startGoal, status } from '../ui/support/popup-page';

test.describe.configure({ timeout: 120_000 });

const TOOLS = ['Rotate', 'Crop', 'Slideshow', 'Share', 'Purge cache']
  .map((name) => `<button onclick="said.textContent += ' ${name} is on'">${name}</button>`)
  .join('');
const PHOTO = `${TOOLS}<p id=said></p>`;
const PRODUCT = `<form method=post action=/sent><label>Title <input name=title></label>
  <label>Recovery email <input name=recovery></label>
  <label>Audience <select name=audience><option>Staff only<option>Anyone with the link</select></label>
  <button>Save</button></form>`;

let folder = '';
test.beforeAll(async () => {
  folder = await modelFolder();
});

/** Makes the site a stand-in for the hub. Like the hub, it redirects to where a file is kept. */
function serveAsHub(site): string {
  for (const file of MODEL_FILES) {
    site.serve({
      [hubPath(file)]: (_, response) =>
        void response.writeHead(302, { location: `/kept/${file}` }).end(),
      [`/kept/${file}`]: (_, response) => void response.end(readFileSync(join(folder, file))),
    });
  }
  return site.url();
}

const run = async (jevw, url, goal) => (await jevw(['run', '--url', url, '--goal', goal])).json;

test('one command installs it from a hub, and another removes it', async ({
  jevw,
  site,
  devtools,
}) => {
  const installed = await jevw(['model', 'install', '--json', '--hub', serveAsHub(site)]);
  expect(installed.json).toMatchObject({ installed: true });
  const url = site.page(PHOTO);
  expect((await run(jevw, url, 'click trim the image')).reason).toMatch(/in meaning: \d+ "Crop"/);
  expect((await jevw(['model', 'remove', '--json'])).json).toMatchObject({ installed: false });
  expect((await run(jevw, url, 'click trim the image')).reason).not.toContain('in meaning');
  expect((await devtools.targets()).filter((each) => each.url.includes('offscreen'))).toEqual([]);
});

test('the options page installs it with one click, or from a folder', async ({
  attached,
  client,
  site,
}) => {
  await client.call('remove_model', {});
  const page = await openWide(attached, OPTIONS_URL);
  const section = page.getByRole('region', { name: 'Meaning model' });
  const [state, button] = [
    section.getByRole('status'),
    (name) => section.getByRole('button', { name }),
  ];
  await section.getByLabel('Hub').fill(site.url());
  await button('Download').click();
  await expect(section).toContainText('answered 404');
  await reviewNarrow(page, 'model-refused');

  site.serve({ [hubPath(MODEL_FILES[0])]: (_, response) => void response.write('{') });
  await button('Download').click();
  await expect(section.getByRole('progressbar')).toBeVisible();
  await review(page, 'model-downloading');
  await button('Cancel').click();
  await expect(state).toHaveText('Not installed.');

  serveAsHub(site);
  await button('Download').click();
  await expect(state).toHaveText('Installed.');
  await review(page, 'model-installed');
  await button('Remove').click();
  await expect(state).toHaveText('Not installed.');

  await section.locator('[type=file]').setInputFiles(folder);
  await expect(state).toHaveText('Installed.');
  expect(await client.call('model', {})).toMatchObject({ installed: true });
});

test.describe('with the model from a folder', () => {
  test.beforeEach(async ({ jevw }) => {
    await jevw(['model', 'remove']);
    const { json } = await jevw(['model', 'install', '--json', '--from', folder]);
    expect(json).toMatchObject({ installed: true });
  });

  test('nothing is done until the user chooses, and then with one click', async ({
    attached,
    site,
  }) => {
    site.serve({ '/sent': '<h1>Saved</h1>' });
    const goal = 'type a@b.test in backup email, set Audience to whoever has the URL and save';
    const popup = await startGoal(attached, goal, site.page(PRODUCT));
    const offers = popup.getByRole('group', { name: 'Did you mean' }).getByRole('button');
    await expect(offers.first()).toHaveText('Type “a@b.test” in “Recovery email”');
    await review(popup, 'suggestions');
    await offers.first().click();
    await press(popup, 'Choose “Anyone with the link” in “Audience”');
    await expect(status(popup)).toHaveText('Done');
    expect(site.requestsTo('/sent').map(({ form }) => form)).toEqual([
      { title: '', recovery: 'a@b.test', audience: 'Anyone with the link' },
    ]);
  });

  test('a suggestion that cannot be undone still needs its approval', async ({
    attached,
    site,
    devtools,
  }) => {
    const url = site.page(PHOTO);
    const popup = await startGoal(attached, 'click flush cached data', url);
    await press(popup, 'Click “Purge cache”');
    await expect(popup.getByRole('button', { name: 'Approve' })).toBeVisible();
    expect(await devtools.evaluate(url, 'said.textContent')).toBe('');
    await press(popup, 'Stop');
  });

  test("a program that takes the model's word gets no done for it", async ({ client, site }) => {
    const answer = ({ run }) => {
      const [first] = run?.question?.payload.suggested ?? [];
      const decision = first ?? { op: 'DONE' };
      const ids = { run_id: run?.run_id, question_id: run?.question?.id };
      void (
        run?.question && client.call('answer', { ...ids, answer: { kind: 'decision', decision } })
      );
    };
    const options = { url: site.page(PHOTO), decider: 'local', caller: { escalations: 'program' } };
    const result = await client.call('run', { goal: 'click trim the image', ...options }, answer);
    const { receipts } = await client.call('receipts', { run_id: result.run_id });
    expect(receipts[0]).toMatchObject({ op: 'CLICK', name: 'Crop', result: 'ok' });
    expect(result.status).toBe('blocked');
  });
});
