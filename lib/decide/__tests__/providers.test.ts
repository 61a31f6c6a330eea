/** Each reply here has the shape that the provider documents, or that its users have reported. */
import { afterEach, expect, test, vi } from 'vitest';
import { page, row } from '../../plan/__tests__/pages';
import { checkServer } from '../check-server';
import { resolveEndpoints } from '../endpoints';
import { JevClient } from '../jev/client';
import { deciderOn, startChat, startJev } from './servers';

const CLICK = { op: 'CLICK', target: 1 };
const PAGE = page([row('link', 'Home')]);
const LONG = page(Array.from({ length: 250 }, (_, at) => row('link', `Release notes ${at}`)));
const fault = (status, error, rest = {}) => ({ status, body: { error }, ...rest });
const gemini = (code, message, details = []) => ({
  status: code,
  body: [{ error: { code, message, details } }],
});
const choice = (message, finish_reason) => ({ body: { choices: [{ message, finish_reason }] } });

async function decide(faults, { settings = {}, ...given } = {}) {
  const chat = await startChat(CLICK);
  chat.faults.push(...faults);
  const verdict = await deciderOn('llm', { llm: { ...chat.settings, ...settings } })(
    'go home',
    PAGE,
    given,
  );
  return { chat, verdict };
}

afterEach(() => vi.unstubAllGlobals());

test('a prompt that Ollama cuts in silence is sent smaller, and stays so', async () => {
  const chat = Object.assign(await startChat(CLICK), { silentWindow: 4096 });
  const ask = deciderOn('llm', { llm: chat.settings });
  expect(await ask('go home', LONG)).toMatchObject({ decision: CLICK, modelCalls: 2 });
  expect(await ask('go home', LONG)).toMatchObject({ decision: CLICK, modelCalls: 1 });
  const { detail, error_code } = await ask('go home, '.repeat(3000), LONG);
  expect([error_code, detail]).toEqual([
    'llm.too-long',
    expect.stringContaining('OLLAMA_CONTEXT_LENGTH'),
  ]);
});

test("only Anthropic is sent the header without which it refuses a browser's request", async () => {
  vi.stubGlobal('fetch', async (url, { headers }) => {
    const isAllowed = headers['anthropic-dangerous-direct-browser-access'] === 'true';
    return isAllowed === url.includes('//api.anthropic.com/')
      ? Response.json(choice({ content: 'OK' }).body)
      : new Response('{}', { status: 401 });
  });
  for (const url of ['https://api.anthropic.com/v1', 'http://127.0.0.1/v1']) {
    const { llm } = resolveEndpoints({ jev: {}, llm: { url, key: 'sk-ant-12345678' } });
    await expect(checkServer('llm', llm)).resolves.toBeDefined();
  }
});

test.each([
  ["Ollama's refusal of an extension", { status: 403, body: '' }, 'llm.key', /OLLAMA_ORIGINS/],
  [
    'no credit, inside a 200',
    fault(200, { code: 402, message: 'Out of credits' }),
    'llm.credit',
    /Out of credits/,
  ],
  [
    "Gemini's bad key",
    gemini(400, 'API key not valid. Please pass a valid API key.'),
    'llm.key',
    /not valid/,
  ],
  [
    "OpenRouter's moderation",
    fault(403, { code: 403, message: 'Your input was flagged' }),
    'llm.reply',
    /key is not at fault/,
  ],
  [
    'a refusal',
    choice({ content: null, refusal: 'I cannot help.' }, 'stop'),
    'llm.reply',
    /declined.*cannot help/,
  ],
  ['a filtered answer', choice({ content: '' }, 'content_filter'), 'llm.reply', /content filter/],
])('%s is named, and not retried', async (_, reply, error_code, words) => {
  const { verdict } = await decide([reply]);
  expect(verdict).toMatchObject({
    error_code,
    modelCalls: 1,
    detail: expect.stringMatching(words),
  });
});

test.each([
  ['an outage inside a 200', fault(200, { code: 502, message: 'Provider returned error' })],
  [
    'an error in a choice',
    {
      body: { choices: [{ error: { code: 502, message: 'Upstream' }, message: { content: '' } }] },
    },
  ],
])('%s is retried', async (_, reply) => {
  expect((await decide([reply])).verdict).toMatchObject({ decision: CLICK, modelCalls: 2 });
});

test.each([
  [
    "LM Studio's overflow inside a 200",
    fault(200, 'The prompt is greater than the context length'),
  ],
  [
    "Gemini's overflow",
    gemini(400, 'The input token count (1200000) exceeds the maximum number of tokens allowed'),
  ],
  [
    "OpenAI's limit for a minute",
    fault(429, { message: 'Request too large for gpt-4o on tokens per min (TPM)' }),
  ],
  ['an answer that was cut off', choice({ content: '{"op":"CLI' }, 'length')],
])('%s makes the page smaller', async (_, reply) => {
  const chat = await startChat(CLICK);
  chat.faults.push(reply);
  expect(await deciderOn('llm', { llm: chat.settings })('go home', LONG)).toMatchObject({
    decision: CLICK,
  });
  expect(chat.briefs.map(({ untrusted_page }) => untrusted_page.rows.length)).toEqual([250, 84]);
});

test("Gemini's retryDelay is waited out, and a 429 that names no pause gets seconds", async () => {
  const { chat, verdict } = await decide([gemini(429, 'Quota exceeded', [{ retryDelay: '1.2s' }])]);
  expect(verdict.decision).toMatchObject(CLICK);
  expect(chat.times[1] - chat.times[0]).toBeGreaterThanOrEqual(1190);

  const hurried = await decide([fault(429, 'Slow down')], { deadline: Date.now() + 3000 });
  expect(hurried.verdict).toMatchObject({ error_code: 'llm.unavailable', modelCalls: 1 });
});

test('the time limit is a setting', async () => {
  const { verdict } = await decide([{ hang: true }], { settings: { timeout_s: '1' } });
  expect(verdict).toMatchObject({ decision: CLICK, modelCalls: 2 });
  for (const timeout_s of ['soon', '0', 9999]) {
    expect(() => resolveEndpoints({ jev: {}, llm: { timeout_s } })).toThrow(
      'JEZW_ESCALER_TIMEOUT_S',
    );
  }
});

test('a model that rambles is held to the schema, unless its server refuses one', async () => {
  const rambling = choice({ content: 'I would click Home.' });
  const { chat, verdict } = await decide([rambling]);
  expect(verdict.decision).toMatchObject(CLICK);
  expect(chat.bodies.map((body) => body.response_format?.type)).toEqual([undefined, 'json_schema']);
  const refused = await decide([rambling, fault(400, 'response_format is not supported')]);
  expect(refused.verdict).toMatchObject({ error_code: 'llm.reply', modelCalls: 2 });
});

test("neither the SDK's own refusal nor limited site access is blamed on the network", async () => {
  const jev = await startJev();
  const bounds = { signal: new AbortController().signal };
  const unsent = new JevClient(jev.settings).ask({ state: {}, questions: {} }, bounds);
  await expect(unsent).rejects.toMatchObject({ problem: { code: 'jev.request/unsent' } });
  expect(jev.requests).toEqual([]);

  // A refused preflight reaches the caller as a failed fetch.
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  const check = (hasAccess) =>
    checkServer('jev', jev.settings, { mayReach: async () => hasAccess });
  await expect(check(false)).rejects.toThrow('site access');
  await expect(check(true)).rejects.toThrow('network');
});
