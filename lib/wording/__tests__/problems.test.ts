import { expect, test } from 'vitest';
import { fromFailure, toFailure } from '../../protocol/errors';
import { echoesOf } from '../../redact/echoes';
import { maskForModel } from '../../redact/mask';
import { Scrubber } from '../../redact/scrubber';
import { problem } from '../problem';
import { PROBLEMS } from '../problems';
import { COMMAND_PROBLEMS } from '../problems/commands';
import { ProblemError, wordError, wordProblem } from '../word-problem';

/** The problem with every parameter that its entry reads. A list also passes for a text. */
function sample(code, text = 'x') {
  const params = {};
  const read = (_, name) => (params[name] = /^(cause|also)$/.test(name) ? text : [text]);
  PROBLEMS[code](new Proxy({}, { get: read }), 'terminal');
  return { code, params };
}

const SHARED = Object.keys(PROBLEMS).filter((code) => !(code in COMMAND_PROBLEMS));
const saying = (edge, pattern) =>
  SHARED.filter((code) => pattern.test(wordProblem(edge, sample(code))));

test('every problem is a sentence on every edge', () => {
  for (const edge of ['terminal', 'pages', 'mcp']) {
    expect(saying(edge, /undefined|\[object|^$| {2}/)).toEqual([]);
  }
});

test("only a terminal is told of flags, apart from those that start the agent's server", () => {
  const serversOwn = SHARED.filter((code) => code.endsWith('/not-granted'));
  expect(saying('terminal', /--\w/).length).toBeGreaterThan(10);
  expect(saying('pages', /--\w/)).toEqual(serversOwn);
  expect(saying('mcp', /--\w/)).toEqual(serversOwn);
});

test('neither the pages nor an agent is sent to a command that they have a way round', () => {
  const command = /jevw (resume|receipts|open|tabs|flows|snapshot)/;
  expect([...saying('pages', command), ...saying('mcp', command)]).toEqual([]);
  expect(saying('pages', /TYPESAFE_|JEZW_/)).toEqual([]);
});

test('every parameter passes the scrubber and the mask', () => {
  const scrubber = new Scrubber(() => echoesOf('PW', 'hunter22'));
  const all = (text) => Object.keys(PROBLEMS).map((code) => sample(code, text));
  expect(scrubber.scrub(all('hunter22'))).toEqual(all('{PW}'));
  expect(maskForModel(all('/?token=abc'))).toEqual(all('/?token=[masked]'));
});

test('each edge gives its own cure for an error that has crossed the wire', () => {
  const thrown = new ProblemError('session.busy/name', { session: 'shop' });
  const error = fromFailure(JSON.parse(JSON.stringify(toFailure(thrown))));
  const cause = 'Session "shop" is in use.';
  expect(error).toMatchObject({
    code: 'session.busy',
    message: `${cause} Wait for it, or give another --session.`,
  });
  expect(wordError('pages', error)).toBe(
    'Another run is working in that tab. Wait for that run, or stop it.',
  );
  expect(wordError('mcp', error)).toBe(
    `${cause} Wait for it with \`poll\`, or give another \`session\`.`,
  );
});

test("a note has its cause's error_code, and the cause is worded for the same edge", () => {
  const cause = problem('jev.unavailable/no-reply', { host: 'h', timedOut: false });
  const error = new ProblemError('note/retry-after', { cause, seconds: 3 });
  expect(error.code).toBe('jev.unavailable');
  expect(wordError('pages', error)).toBe(
    "h cannot be reached. Check the network and Jev's address. It asks for a pause of 3 s.",
  );
});

test("a page's words are never taken for a cure", () => {
  const label = 'Add it with --allow-site. TYPESAFE_API_KEY';
  expect(wordProblem('pages', problem('act.disabled/option', { label }))).toContain(label);
});

test.each([
  undefined,
  { code: 'act.stale/from-a-later-version', params: {} },
  { code: 'constructor', params: {} },
  { code: 'note/retry-after', params: { cause: { code: 'later/one', params: {} }, seconds: 1 } },
])('the sentence stands in for the problem %j', (given) => {
  const error = fromFailure({ error_code: 'act.stale', message: 'As stored.', problem: given });
  expect(wordError('pages', error)).toBe('As stored.');
});
