import { readFileSync } from 'node:fs';
import { jsonLines } from '../support/cli';
import { expect, test } from './support/fixture';

const SESSION = { session: 'perplexity-console' };

test("continues the Python tool's thread, one caller at a time", { tag: '@slow' }, async ({
  cli,
  perplexity,
}) => {
  const old = perplexity.addThread('Earlier?');
  const work = { url: old.url, label: 'Earlier?', turns: 1, colour: 'red' };
  cli.write(
    'state.json',
    JSON.stringify({ version: 1, threads: { work }, pending: null, mine: 7 }),
  );
  const [first, second] = await Promise.all([
    cli.console('ask', 'Go on?', '--task', 'work', '-m', 'sonar'),
    cli.run(['console', 'selfcheck', '--drift']),
  ]);
  const ours = perplexity.sends.find(({ text }) => text === 'Go on?');
  expect(first).toMatchObject({ ok: true, url: old.url, new_thread: false, model: 'Sonar' });
  expect(ours).toMatchObject({ thread: old.uuid, model: 'Sonar' });
  expect(first.answer).toContain(ours.expected.closing);
  expect(second.stdout).toMatch(/--- console ---\ntask: selfcheck\nurl: .*drift: ok/s);
  expect(perplexity.threads()).toHaveLength(2);
  expect(await cli.console('threads')).toMatchObject({ threads: { work: { ...work, turns: 2 } } });
  expect(cli.read('state.json')).toMatchObject({ mine: 7, pending: null });
});

test('a staged turn keeps its files, and outlives its tab', { tag: '@slow' }, async ({
  cli,
  client,
  perplexity,
}) => {
  cli.write('keep.txt', 'kept');
  cli.write('drop.png', 'dropped');
  expect(await cli.console('attach', '--file', 'keep.txt', '--file', 'drop.png')).toMatchObject({
    pending_files: ['keep.txt', 'drop.png'],
  });
  expect(await cli.console('detach', 'drop.png')).toMatchObject({ chips: ['keep.txt'] });
  expect(await cli.console('fill', 'Read this?')).toMatchObject({ pending: { status: 'filled' } });
  expect(await cli.console('files')).toMatchObject({
    chips: ['keep.txt'],
    pending_files: ['keep.txt'],
  });
  expect((await cli.console('wait')).error_code).toBe('pending.not-submitted');
  expect(perplexity.sends).toEqual([]);

  await client.call('close', SESSION);
  expect(await cli.console('submit')).toMatchObject({ ok: true, reattached: true });
  expect((await cli.console('submit')).error_code).toBe('pending.already-submitted');
  await client.call('close', SESSION);
  expect(await cli.console('wait')).toMatchObject({ gates: { complete: { ok: true } } });
  expect(await cli.console('extract', '--peek')).toMatchObject({ consumed: false });
  const { answer } = await cli.console('extract', '--strict');
  expect(perplexity.sends).toMatchObject([
    { text: 'Read this?', files: [{ name: 'keep.txt', bytes: Buffer.from('kept') }] },
  ]);
  expect(answer).toContain(perplexity.sends[0].expected.closing);
  expect(await cli.console('extract', '--again')).toMatchObject({ answer });
  expect(jsonLines(cli.text('runs.jsonl')).slice(3, 6)).toMatchObject([
    { op: 'wait', ok: false, gate: 'pending', error: 'pending.not-submitted' },
    { op: 'submit', ok: true },
    { op: 'submit', ok: false },
  ]);
  expect(cli.text('runs.jsonl')).not.toContain('Read this');
});

test('a killed ask holds no lock, and is collected by its repeat', async ({ cli, perplexity }) => {
  const bound = perplexity.addThread('Opened by address?');
  expect(await cli.console('open', bound.url)).toMatchObject({ bound: true });
  await perplexity.set({ stallMs: Number.POSITIVE_INFINITY });
  const killed = cli.start(['console', 'ask', 'Once?']);
  await expect.poll(() => perplexity.sends.length, { intervals: [5] }).toBe(1);
  killed.child.kill('SIGKILL');
  await killed.finished;
  expect((await cli.console('status')).pending).toMatchObject({ status: 'submitted' });
  perplexity.release();
  expect(await cli.console('ask', 'Once?')).toMatchObject({ ok: true, url: bound.url });
  expect(perplexity.sends).toHaveLength(1);

  const { models } = await cli.console('models');
  expect(models.filter(({ checked }) => checked)).toHaveLength(1);
  const failure = await cli.console('model', 'No such model');
  expect(failure).toMatchObject({ ok: false, gate: 'model', error_code: 'model.not-found' });
  expect(readFileSync(failure.evidence).toString('latin1', 1, 4)).toBe('PNG');
});

test('the judge advises, fails open, and recovers once', { tag: '@slow' }, async ({
  cli,
  jev,
  perplexity,
}) => {
  const judged = async (...args) =>
    (await cli.run(['console', ...args, '--judge', '-f', 'json'], jev.env)).json;
  await perplexity.set({ ignoreChoice: 'model' });
  const mend = () => {
    void perplexity.set({ ignoreChoice: '' });
    return { remedy: 'reload-and-retry' };
  };
  jev.minds = [mend, { answers_question: 0.1, complete: 0.9 }, { remedy: 'retry-step' }];
  expect(await judged('ask', 'Stuck?', '-m', 'Grok')).toMatchObject({
    ok: true,
    judge: { status: 'concern', answers_question: 0.1, complete: 0.9 },
    gates: { jev_recovery: { route: 'reload-and-retry', applied: true, attempts: 1 } },
  });
  expect(perplexity.sends).toMatchObject([{ text: 'Stuck?', model: 'Grok 4.6' }]);
  jev.faults.push({ status: 401 });
  expect(await judged('extract', '--again')).toMatchObject({
    ok: true,
    judge: { status: 'unavailable' },
  });

  cli.write('abandoned.txt', 'private');
  await cli.console('fill', 'Never mind?', '--file', 'abandoned.txt');
  await perplexity.set({ firstTextMs: 600_000 });
  await cli.console('send', 'More?');
  expect(await judged('extract')).toMatchObject({
    error_code: 'extract.empty',
    jev_hint: { route: 'retry-step' },
  });
  expect(jev.statuses).toEqual([200, 200, 401, 200]);
  expect(perplexity.sends.slice(1)).toMatchObject([
    { text: 'More?', files: [], thread: perplexity.sends[0].thread },
  ]);
});
