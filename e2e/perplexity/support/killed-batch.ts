import type { PerplexitySite } from '../site/fixture';
import { type Cli, expect } from './fixture';

const PATIENCE_MS = 20_000;

/** One kill comes just after a send has arrived; the other just after an intent is on the disk. */
export async function surviveTwoKills(count: number, cli: Cli, site: PerplexitySite) {
  const questions = Array.from({ length: count }, (_, index) => `问题 ${index}: "tea", or not?`);
  cli.write('questions.txt', questions.join('\n'));
  const args = ['batch', '-i', 'questions.txt', '-d', '0'];
  const killWhen = async (flags: string[], isTime: () => boolean) => {
    const { child, finished, output } = cli.start([...args, ...flags]);
    const timing = { intervals: [5], timeout: PATIENCE_MS * count };
    await expect.poll(() => isTime() || child.exitCode !== null, timing).toBe(true);
    child.kill('SIGKILL');
    expect((await finished).code, output.stderr).toBeNull();
  };

  const third = Math.ceil(count / 3);
  await killWhen([], () => site.sends.length > third - 1);
  expect(cli.read('batch_results.json').length).toBeGreaterThanOrEqual(third - 1);
  await killWhen(['-r'], () => cli.text('.batch_progress').includes(`问题 ${2 * third - 1}:`));
  const last = await cli.run([...args, '-r']);

  expect(last.code, last.stderr).toBe(0);
  expect(site.sends.map(({ text }) => text)).toEqual(questions);
  expect(cli.read('batch_results.json')).toMatchObject(
    site.sends.map(({ text, url, expected }) => ({
      query: text,
      url,
      answer: expect.stringContaining(expected.closing),
    })),
  );
}
