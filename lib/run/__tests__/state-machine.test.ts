import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { TRANSITIONS, transition } from '../state-machine';

const run = (phase, fields = {}) => ({ run_id: 'r', phase, ...fields });

test('each phase has its own details, and none of the phase before', () => {
  const question = { id: 'q' };
  const [paused, done] = [{ status: 'blocked' }, { status: 'done' }];
  let now = run('queued');
  for (const [event, details, phase] of [
    ['queue', { queued: 2 }, 'queued'],
    ['start', {}, 'working'],
    ['ask', { question }, 'asking'],
    ['answer', {}, 'working'],
    ['pause', { result: paused }, 'blocked'],
    ['resume', {}, 'queued'],
    ['start', {}, 'working'],
    ['interrupt', { result: paused }, 'blocked'],
    ['resume', {}, 'queued'],
    ['start', {}, 'working'],
    ['finish', { result: done }, 'ended'],
  ]) {
    now = transition(now, event, details);
    expect(now).toEqual(run(phase, { ...details, resumable: phase === 'blocked' }));
  }
});

test('a blocked run that is given up keeps its result, and cannot be resumed', () => {
  const result = { status: 'blocked' };
  const ended = transition(run('blocked', { result, resumable: true }), 'stop');
  expect(ended).toEqual(run('ended', { result, resumable: false }));
});

test.each([
  ['queued', 'ask'],
  ['queued', 'resume'],
  ['working', 'answer'],
  ['working', 'resume'],
  ['asking', 'ask'],
  ['asking', 'finish'],
  ['blocked', 'start'],
  ['ended', 'resume'],
  ['ended', 'stop'],
])('a run that is %s cannot %s', (phase, event) => {
  expect(() => transition(run(phase), event)).toThrow(`is ${phase}, so it cannot ${event}`);
});

test('the diagram in the docs draws the table', () => {
  const docs = readFileSync(new URL('../../../docs/architecture.md', import.meta.url), 'utf8');
  const drawn = {};
  for (const [, from, to, events] of docs.matchAll(/^ +(\w+) --> (\w+): (.+)$/gm)) {
    drawn[from] = { ...drawn[from], ...Object.fromEntries(events.split(', ').map((e) => [e, to])) };
  }
  expect({ ...drawn, ended: {} }).toEqual(TRANSITIONS);
});
