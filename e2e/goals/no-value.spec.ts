import { jsonLines } from '../support/cli';
import { expect, test } from '../support/model-fixtures';
import { scriptedDecider } from '../support/scripted-decider';

const FIELD =
  '<script>typed = []</script><input aria-label="Note" oninput="typed.push(this.value)">';
const SECRET = { env: { PIN: 'hunter-2468' } };
const run = (url, ...flags) => [
  'run',
  '--url',
  url,
  '--goal',
  'unlock it with {PIN}',
  '--secret',
  'PIN',
  '--max-cycles',
  '2',
  ...flags,
];
const REFUSED = { op: 'TYPE_TEXT', result: 'refused', error_code: 'act.invalid-value' };

test("a caller's TYPE_TEXT with no value is refused", async ({ jevw, site, folder, devtools }) => {
  const url = site.page(FIELD);
  const { flags } = scriptedDecider(folder, [['TYPE_TEXT', 'Note']]);
  const { json } = await jevw(run(url, ...flags), SECRET);
  expect(await devtools.evaluate(url, 'typed')).toEqual([]);
  expect(jsonLines((await jevw(['receipts', json.run_id])).stdout)).toMatchObject([
    REFUSED,
    REFUSED,
  ]);
});

test("a model's TYPE_TEXT with no value is refused", async ({ jevw, site, chat, devtools }) => {
  const url = site.page(FIELD);
  chat.says = [(brief) => ({ op: 'TYPE_TEXT', target: brief.untrusted_page.rows[0].idx })];
  const { json } = await jevw(run(url, '--decider', 'llm'), {
    env: { ...SECRET.env, ...chat.env },
  });
  expect(await devtools.evaluate(url, 'typed')).toEqual([]);
  expect(jsonLines((await jevw(['receipts', json.run_id])).stdout)).toMatchObject([
    REFUSED,
    REFUSED,
  ]);
});

test('TYPE_TEXT with no value types --text', async ({ jevw, site, folder, devtools }) => {
  const url = site.page(FIELD);
  const { flags } = scriptedDecider(folder, [['TYPE_TEXT', 'Note'], ['BLOCKED']]);
  await jevw(run(url, '--text', 'open sesame', ...flags), SECRET);
  expect(await devtools.evaluate(url, 'typed.at(-1)')).toBe('open sesame');
});
