import { exec } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { promisify } from 'node:util';
import { cleanEnv } from '../support/cli';
import { expect, test } from './support/fixture';
import { surviveTwoKills } from './support/killed-batch';

const sent = (site) => site.sends.map(({ text }) => text);

test('a batch that is killed twice asks each question once', { tag: '@slow' }, async ({
  cli,
  perplexity,
}) => {
  await surviveTwoKills(4, cli, perplexity);
});

test('a quota stops it, and the printed command resumes it', async ({ cli, perplexity }) => {
  const output = "it's $HOME.json";
  await perplexity.set({ quota: 1 });
  const stopped = await cli.run([
    '-r',
    '1',
    'batch',
    '-d',
    '0',
    '-o',
    output,
    '--',
    'One?',
    '-2 "b"?',
  ]);
  expect(stopped.code, stopped.stderr).toBe(4);
  expect(stopped.stderr).toContain('error_code: site.quota');
  expect(cli.read(output)).toHaveLength(1);

  await perplexity.set({ quota: Number.POSITIVE_INFINITY });
  const command = stopped.stderr.trimEnd().split('\n').at(-1);
  expect(command).toContain(`PERPLEXITY_BASE_URL=${perplexity.origin}`);
  await promisify(exec)(command, { cwd: cli.cwd, env: cleanEnv() });
  expect(sent(perplexity)).toEqual(['One?', '-2 "b"?']);
  expect((await cli.run(['aggregate', output])).json).toMatchObject({ successful: 2, errors: 0 });
});

test("resumes the Python tool's batch, and a fresh run destroys nothing", async ({
  cli,
  perplexity,
}) => {
  const kept = { query: 'Kept?', mode: 'search', answer: 'Yes.', note: 'mine' };
  const failed = { query: 'Failed?', mode: 'search', error: 'timeout' };
  cli.write('batch_results.json', JSON.stringify([kept, failed]));
  cli.write('.batch_progress', 'Overwritten?\r\nKept?\r\nFailed?');
  cli.write('in.csv', 'query;mode\nOverwritten?;\nKept?;\nFailed?;\nKept?;Deep research\n');
  const resumed = await cli.run(['batch', '-i', 'in.csv', '-r', '-d', '0', '--no-verify']);
  expect(resumed.code, resumed.stderr).toBe(0);
  expect(perplexity.sends).toMatchObject([
    { text: 'Failed?', mode: 'search' },
    { text: 'Kept?', mode: 'deep_research' },
  ]);
  const results = cli.read('batch_results.json');
  expect(results).toMatchObject([kept, ...perplexity.sends.map(({ url }) => ({ url }))]);
  expect(perplexity.requests.filter(({ path }) => path.startsWith('/source/'))).toEqual([]);

  await perplexity.set({ stallMs: Number.POSITIVE_INFINITY });
  const fresh = cli.start(['batch', 'New?']);
  await expect.poll(() => sent(perplexity)).toContain('New?');
  const rival = await cli.run(['batch', 'Rival?', '-o', 'other.json']);
  expect(rival.stderr).toContain('error_code: session.busy');
  fresh.child.kill('SIGINT');
  expect(await fresh.finished).toMatchObject({
    code: 130,
    stderr: expect.stringContaining('--resume'),
  });
  const copy = readdirSync(cli.cwd).find((name) => name.startsWith('batch_results.json.previous'));
  expect(cli.read(copy)).toEqual(results);
  expect(perplexity.sends).toHaveLength(3);
});

test('a suspended batch whose files were taken over stops, and asks nothing more', {
  tag: '@slow',
}, async ({ cli, perplexity }) => {
  const args = ['batch', 'One?', 'Two?', '--no-verify', '-d', '60'];
  const first = cli.start(args);
  await expect
    .poll(() => sent(perplexity).length > 0 && cli.text('.batch_progress').includes('"result"'))
    .toBe(true);
  first.child.kill('SIGSTOP');
  try {
    expect((await cli.run([...args, '-r'])).code).toBe(0);
  } finally {
    first.child.kill('SIGCONT');
  }
  expect(await first.finished).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('session.busy'),
  });
  expect(sent(perplexity)).toEqual(['One?', 'Two?']);
});
