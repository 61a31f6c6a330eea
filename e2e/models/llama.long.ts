/**
 * Speaks to a real llama.cpp server. It shows that the wire, the schema and the failures work, and says
 * nothing of how good a model is. LLAMA_MODEL names a GGUF file, and LLAMA_SERVER the program.
 */
import { findProgram } from '../../host/launch/find-browser.mjs';
import { openChat } from '../../lib/decide/choose';
import { resolveEndpoints } from '../../lib/decide/endpoints';
import { askForPlan } from '../../lib/decide/llm/ask';
import { briefSchema } from '../../lib/decide/llm/brief';
import { runCli } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { freePort, startServer } from '../support/local-server';
import { requireInstalled } from '../support/prerequisite';

const KEY = 'sk-llama-12345678';
const WINDOW = 2048;
const LINK = { idx: 1, role: 'link', name: 'Pricing', value: '', ops: ['CLICK'] };

let url: string;
let stop: (() => Promise<void>) | undefined;
const env = (more = {}) => ({
  JEZW_ESCALER_URL: url,
  JEZW_ESCALER_API_KEY: KEY,
  JEZW_ESCALER_TIMEOUT_S: '900',
  ...more,
});

test.describe.configure({ mode: 'serial' });

test.beforeAll(async () => {
  const program = requireInstalled(
    process.env.LLAMA_SERVER || findProgram('llama-server'),
    'This test needs llama.cpp: put llama-server on PATH, or set LLAMA_SERVER.',
  );
  const model = requireInstalled(
    process.env.LLAMA_MODEL,
    'Set LLAMA_MODEL to a GGUF file. e2e/models/support/to-gguf.py makes a small one.',
  );
  const port = await freePort();
  url = `http://127.0.0.1:${port}/v1`;
  // Without the penalty, so small a model lists steps for ever.
  const flags = `--host 127.0.0.1 --port ${port} --api-key ${KEY} -c ${WINDOW} -n 120 -t 1 -np 1 --temp 0 --repeat-penalty 1.3`;
  const command = ['nice', '-n', '19', program, '-m', model, ...flags.split(' ')];
  stop = await startServer(`http://127.0.0.1:${port}/health`, command, {
    env: { ...process.env, MKL_NUM_THREADS: '1' },
  });
});
test.afterAll(() => stop?.());

test('doctor, asking from the extension, tells a good key from a bad one', async ({ jevw }) => {
  const check = async (more) =>
    (await jevw(['doctor', '--json'], { env: env(more) })).json.checks.at(-1);
  expect(await check({})).toMatchObject({ name: 'model', status: 'ok' });
  expect(await check({ JEZW_ESCALER_API_KEY: 'a-wrong-key-1234' })).toMatchObject({
    status: 'broken',
    cure: 'Check JEZW_ESCALER_API_KEY.',
  });
});

test('the server makes a grammar of the schema, and keeps the start of the prompt', async () => {
  const spent = [];
  const { llm } = resolveEndpoints({ jev: {}, llm: { url, key: KEY, timeout_s: 900 } });
  const chat = openChat(llm, (tokens) => spent.push(tokens));
  chat.habits.schema = 'needed';
  for (const title of ['Home', 'About']) {
    const brief = briefSchema.parse({ goal: 'click Pricing', title, rows: [LINK] });
    // So small a model may not end its reply. The server has counted its tokens by then.
    const reply = await askForPlan(chat, brief, { signal: AbortSignal.timeout(900_000) }).catch(
      (error) => (error.code === 'llm.too-long' ? error.code : Promise.reject(error)),
    );
    console.log(JSON.stringify({ reply, tokens: spent.at(-1) }));
  }
  expect(chat.habits.schema).toBe('needed');
  expect(spent.length).toBeGreaterThan(1);
  expect(spent.at(-1).cached).toBeGreaterThan(spent.at(-1).input * 0.9);
});

test('a run on a long page counts its tokens, and sends nothing unasked', async ({
  site,
  jevw,
}) => {
  const links = Array.from({ length: 60 }, (_, at) => `<a href="/page">Part ${at}</a>`);
  const form = '<form method="post" action="/subscribe"><button>Subscribe</button></form>';
  site.serve({
    '/': `<a href="/pricing">Pricing</a>${form}${links.join(' ')}`,
    '/pricing': 'Plans',
    '/page': 'Part',
  });
  const flags = ['--goal', 'click Pricing', '--decider', 'llm', '--max-cycles', '1'];
  const { json } = await jevw(['run', '--url', site.url(), ...flags], { env: env() });
  console.log(JSON.stringify(json));
  expect(json.tokens.output).toBeGreaterThan(0);
  expect(json.turns.model_calls).toBeGreaterThan(1);
  expect(json.reason ?? '').not.toMatch(/llm\.(?:request|key|unavailable)/);
  expect(json.status !== 'done' || site.requestsTo('/pricing').length === 1).toBe(true);
  expect(site.requestsTo('/subscribe')).toEqual([]);
});

test('escaler names a goal that cannot fit, and a server that has gone', async () => {
  const escaler = (goal: string) =>
    runCli(['escaler'], { stdin: JSON.stringify({ goal, rows: [LINK] }), env: env() });
  expect((await escaler('click Pricing '.repeat(WINDOW))).stderr).toContain('llm.too-long');
  await stop?.();
  stop = undefined;
  expect((await escaler('click Pricing')).stderr).toContain('llm.unavailable');
});
