import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hubPath, MEANING_MODEL, MODEL_FILES } from '../../lib/protocol/meaning-model';
import { expect, test } from '../support/fixtures';
import { freePort } from '../support/local-server';

// These need no model. Those that do are in e2e/meaning, for `npm run test:model`.

const [FIRST] = MODEL_FILES;
const install = async (jevw, ...flags) =>
  (await jevw(['model', 'install', '--json', ...flags])).json;

test.afterEach(async ({ jevw }) => {
  expect((await jevw(['model', 'status', '--json'])).json).toMatchObject({ installed: false });
});

test('with no model, a run stops with no suggestion, and removing it is harmless', async ({
  jevw,
  site,
}) => {
  const url = site.page('<button>Crop</button>');
  const { json } = await jevw(['run', '--url', url, '--goal', 'click Trim']);
  expect(json.status).toBe('blocked');
  expect(json.reason).not.toContain('Nearest in meaning');
  expect((await jevw(['model', 'remove', '--json'])).json).toMatchObject({ installed: false });
});

test('a hub that is down, or lacks the model, is reported', async ({ jevw, site }) => {
  const down = await install(jevw, '--hub', `127.0.0.1:${await freePort()}`);
  expect(down).toMatchObject({ error_code: 'model.unavailable' });
  const { stderr } = await jevw(['model', 'install'], { env: { HF_ENDPOINT: site.url() } });
  expect(stderr).toContain('answered 404');
  expect(await install(jevw, '--hub', 'no address')).toMatchObject({ error_code: 'args.url' });
});

test("a hub's file is refused if it is another, or has no end", async ({ jevw, site }) => {
  site.serve({ [hubPath(FIRST)]: 'x'.repeat(MEANING_MODEL.files[FIRST].bytes) });
  expect(await install(jevw, '--hub', site.url())).toMatchObject({ error_code: 'model.invalid' });
  site.serve({ [hubPath(FIRST)]: (_, response) => void response.write('x'.repeat(100_000)) });
  expect(await install(jevw, '--hub', site.url())).toMatchObject({ error_code: 'model.invalid' });
});

test('a folder is refused if it lacks a file, or holds others of the same size', async ({
  jevw,
  folder,
}) => {
  expect((await jevw(['model', 'install', '--from', folder])).stderr).toContain(`has no ${FIRST}`);
  for (const file of MODEL_FILES) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), Buffer.alloc(MEANING_MODEL.files[file].bytes));
  }
  expect(await install(jevw, '--from', folder)).toMatchObject({ error_code: 'model.invalid' });
});
