import { expect, test, vi } from 'vitest';
import { PerplexityError } from '../../protocol';
import { askOnce } from '../ask-once';

vi.mock('node:timers/promises', () => ({ setTimeout: async () => {} }));

const turn = { question: 'Why?', after: -1, url: null, files: [], filled_at: '2026-01-01' };
const fails = (error_code, unsent) =>
  new PerplexityError({
    ok: false,
    gate: 'submit',
    error_code,
    error: '',
    unsent,
    url: null,
    gates: {},
  });

/** The calls that reach the site, and the records made between them. */
async function callsWith(script) {
  const calls = [];
  const site = async (method) => {
    calls.push(method);
    const reply = script[method]?.shift();
    if (reply instanceof Error) {
      throw reply;
    }
    return { turn, gates: {}, ...reply };
  };
  const record = (latest) => calls.push(latest ? 'RECORD' : 'FORGET');
  const { signal } = new AbortController();
  await askOnce(site, {
    question: 'Why?',
    mode: 'search',
    retries: 2,
    signal,
    record,
    onRetry() {},
  }).catch(({ failure }) => calls.push(failure.error_code));
  return calls.join(' ');
}

const FIRST = 'open fill RECORD submit';
const ANSWER = 'RECORD wait RECORD extract';
const doubt = () => [fails('submit.no-turn', false)];

test.each([
  ['proven unsent', { submit: [fails('submit.no-turn', true)] }, `FORGET ${FIRST} ${ANSWER}`],
  ['in doubt, then found', { submit: doubt(), find: [{ status: 'sent' }] }, `find ${ANSWER}`],
  [
    'in doubt, then absent',
    { submit: doubt(), find: [{ status: 'unsent' }] },
    `find ${FIRST} ${ANSWER}`,
  ],
  [
    'in doubt for good',
    { submit: doubt(), find: [fails('attach.navigate', true), { status: 'unknown' }] },
    'find find submit.no-turn',
  ],
  [
    'sent already',
    { submit: [fails('pending.already-submitted', true)], find: [{ status: 'sent' }] },
    `find ${ANSWER}`,
  ],
  ['a wall', { submit: [fails('site.challenge', false)] }, 'site.challenge'],
])('%s', async (_, script, rest) => {
  expect(await callsWith(script)).toBe(`${FIRST} ${rest}`);
});
