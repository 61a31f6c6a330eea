import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { progressLine } from '../../../lib/wording/progress-line';
import { Batch } from '../batch/batch';
import { commandLine } from '../batch/command-line';
import { keyOf, ProgressFile } from '../batch/progress-file';
import { ConsoleContext } from '../console/context';
import { staged, turnOf } from '../console/pending-turn';
import { readFiles } from '../console/read-files';
import { readState } from '../console/state';
import { lock } from '../files/lock';
import { readSettings } from '../settings';
import { folder, save } from './scratch';

const ONE = { query: 'One?', mode: 'search' };
const OWNER = { name: 'out', holds: () => false, isBereft: false };

test('a line cut short by a crash costs no other line', () => {
  const path = save('torn', '');
  new ProgressFile(path, OWNER).add({ ...ONE, result: { answer: 'Yes.' } });
  appendFileSync(path, '{"v":1,"query":"Tw');
  new ProgressFile(path, OWNER).add({ ...ONE, mode: 'deep_research', turn: null });
  const journal = new ProgressFile(path, OWNER);
  expect(journal.get(keyOf(ONE)).result).toEqual({ answer: 'Yes.' });
  expect(journal.get(keyOf({ ...ONE, mode: 'deep_research' })).turn).toBeNull();
  expect(() => new ProgressFile(save('newer', '{"v":2}\n'), OWNER)).toThrow(
    /line 1 is not in format 1/,
  );
});

test('a damaged output is kept, and rebuilt from the progress file', () => {
  const files = { progress: save('progress', ''), output: save('out.json', '[{"ans') };
  new ProgressFile(files.progress, OWNER).add({ ...ONE, result: { ...ONE, answer: 'Yes.' } });
  const told = [];
  const batch = new Batch([ONE], files, (message) => told.push(message));
  expect([batch.open, batch.answered]).toEqual([[], 1]);
  expect(told).toEqual([expect.stringContaining('out.json.corrupt-')]);
});

test.concurrent('a lock admits one at a time', async () => {
  const path = join(folder, 'shared');
  const unlock = await lock(path, { patienceMs: 0 });
  const events = [];
  const waiting = lock(path, { patienceMs: 60_000, onWait: () => events.push('waits') });
  void waiting.then(() => events.push('holds'));
  await expect(lock(path, { patienceMs: 0 })).rejects.toMatchObject({ code: 'session.busy' });
  expect(events).toEqual(['waits']);
  await unlock();
  await (await waiting)();
  expect(existsSync(`${path}.lock`)).toBe(false);
}, 30_000);

test.concurrent('a lock that jevw 0.1.0 has just left behind is taken over', async () => {
  const path = join(folder, 'left');
  mkdirSync(`${path}.lock`);
  writeFileSync(join(`${path}.lock`, `4242.8675309.${randomUUID()}`), '');
  await (await lock(path, { patienceMs: 0 }))();
  expect(existsSync(`${path}.lock`)).toBe(false);
}, 30_000);

test('a shell reads the resume command back word for word', () => {
  const word = fc.string({ unit: fc.constantFrom(...'a \'"$`\\\n*~#!;=茶') });
  const property = fc.property(fc.array(word, { minLength: 1 }), (words) => {
    const line = commandLine(['printf', '%s|', ...words], { A: words[0] }, 'linux');
    expect(execFileSync('sh', ['-c', line], { encoding: 'utf8' })).toBe(`${words.join('|')}|`);
  });
  fc.assert(property, { seed: 5, numRuns: 25 });
  expect(commandLine(['a', "b'c"], { X: '1' }, 'win32')).toBe("$env:X='1'; & 'a' 'b''c'");
});

test('progress shows the time left', () => {
  expect(progressLine(50, 200, 5_000)).toBe('[#####---------------] 50/200, about 13 min left');
});

test('empty and unreadable variables are unset, and 0 is a value', () => {
  expect(readSettings({ PERPLEXITY_BATCH_DELAY: '.25' }).delay).toBe(0.25);
  const env = { PERPLEXITY_BATCH_DELAY: '0', PERPLEXITY_MAX_RETRIES: 'x', PERPLEXITY_BASE_URL: '' };
  expect(readSettings(env)).toMatchObject({
    delay: 0,
    retries: 3,
    baseUrl: 'https://www.perplexity.ai',
  });
  expect(() => readSettings({ PERPLEXITY_BASE_URL: 'no address' })).toThrow(/PERPLEXITY_BASE_URL/);
});

test("the Python tool's staged turn is taken over, on the base URL, until it is stale", () => {
  const url = 'https://www.perplexity.ai/search/abc';
  const filled_at = '2026-01-01T00:00:00Z';
  const pending = {
    task: 't',
    query: 'Why?',
    url,
    base_bubbles: 2,
    filled_at,
    status: 'submitted',
  };
  save('state.json', JSON.stringify({ version: 1, threads: {}, pending }));
  const context = new ConsoleContext({
    home: folder,
    state: readState(folder),
    baseUrl: 'http://site.test',
  });
  expect(turnOf(context, staged(context))).toMatchObject({
    question: 'Why?',
    after: 1,
    url: 'http://site.test/search/abc',
  });
  context.amend({ status: 'filled' });
  expect(() => staged(context)).toThrow(/30 minutes/);
  save('state.json', '{"version": 2}');
  expect(() => readState(folder)).toThrow(/version 2/);
});

test('an attachment may have 8 MiB and no more', () => {
  expect(readFiles([save('a.pdf', Buffer.alloc(2 ** 23))])[0].mime).toBe('application/pdf');
  expect(() => readFiles([save('b.pdf', Buffer.alloc(2 ** 23 + 1))])).toThrow(/over 8 MiB/);
  expect(() => readFiles([folder])).toThrow(/not a file/);
});
