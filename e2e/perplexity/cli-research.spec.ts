import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '../../lib/sheet/read-table';
import { writeTable } from '../../lib/sheet/write-table';
import { expect, test } from './support/fixture';

const SLOW = { tag: '@slow' };

test('a workbook becomes a workbook of answers, and a report that loads nothing', async ({
  attached,
  cli,
  perplexity,
}) => {
  const lines = [
    ['Q', 'Research question', 'Search mode', 'Owner'],
    ['1', 'Is Málaga <b>warm</b>?', '', 'Ann'],
    ['2', 'Why?', 'Search', '=Bo'],
  ];
  cli.write('in.xlsx', Buffer.from(await writeTable(lines, 'xlsx')));
  cli.write('brief.txt', 'Be brief.');
  await perplexity.set({ brokenSources: [2] });
  const args = 'batch -i in.xlsx -o out.xlsx -d 0 -m research --model grok --file brief.txt'.split(
    ' ',
  );
  const before = readdirSync(cli.cwd);
  expect((await cli.run([...args, '--dry-run'])).stdout).toMatch(
    /^1\. \[deep_research\] Is Málaga.*\n2\. \[search\] Why\?\n.*Columns ignored: Q, Owner\n/s,
  );
  expect([perplexity.requests, readdirSync(cli.cwd)]).toEqual([[], before]);

  const { code, stderr } = await cli.run(args);
  expect(code, stderr).toBe(0);
  const sent = { model: 'Grok 4.6', files: [{ name: 'brief.txt' }] };
  expect(perplexity.sends).toMatchObject([
    { ...sent, text: lines[1][1], mode: 'deep_research' },
    { ...sent, text: 'Why?', mode: 'search' },
  ]);
  const { rows } = await readTable(readFileSync(join(cli.cwd, 'out.xlsx')), {
    name: '',
    wanted: ['Q'],
  });
  expect(rows.map(({ cells }) => cells.slice(0, 7))).toEqual(
    perplexity.sends.map(({ url, expected }, at) => [
      ...lines[at + 1],
      expect.stringContaining(expected.closing),
      expect.stringContaining(`${expected.sources[1].url} (dead link: 404)`),
      url,
    ]),
  );

  expect((await cli.run(['aggregate', 'out.xlsx', '-o', 'report.html'])).code).toBe(0);
  const page = await attached.newPage();
  await page.setContent(cli.text('report.html'));
  const [{ expected }] = perplexity.sends;
  await expect(page.getByRole('heading', { name: `1. ${lines[1][1]}` })).toBeVisible();
  await expect(page.getByText(expected.closing)).toBeVisible();
  const cited = page.getByRole('link', { name: '[2, dead link]' }).first();
  await expect(cited).toHaveAttribute('href', expected.sources[1].url);
  await expect(page.locator('script, link, [src]')).toHaveCount(0);
  await page.close();
});

test(
  'a model that is not on offer stops a batch before any send',
  SLOW,
  async ({ cli, perplexity }) => {
    const { code, stderr } = await cli.run(['batch', 'One?', 'Two?', '--model', 'No such']);
    expect([code, stderr.match(/model\.not-found/g), perplexity.sends]).toEqual([
      1,
      ['model.not-found'],
      [],
    ]);
  },
);

test(
  'search takes its question from stdin, with a model and a file',
  SLOW,
  async ({ cli, perplexity }) => {
    cli.write('lease.txt', 'A lease.');
    const { child, finished } = cli.start(
      'search - --model sonar --file lease.txt -f json'.split(' '),
    );
    child.stdin.end('\ufeffTwo lines,\r\non 绿茶?\r\n');
    expect(JSON.parse((await finished).stdout).query).toBe('Two lines,\non 绿茶?');
    expect(perplexity.sends).toMatchObject([
      { text: 'Two lines,\non 绿茶?', model: 'Sonar', files: [{ name: 'lease.txt' }] },
    ]);
  },
);

test(
  'questions follow the task that was opened, in their own modes, and its thread is exported',
  SLOW,
  async ({ cli, perplexity }) => {
    const [work, usual] = [perplexity.addThread('At work?'), perplexity.addThread('Usual?')];
    const threads = { work: { url: work.url }, default: { url: usual.url } };
    cli.write('state.json', JSON.stringify({ version: 1, threads, pending: null }));
    expect(await cli.console('open', 'wrok')).toMatchObject({
      ok: false,
      error_code: 'attach.unknown-task',
    });
    await cli.console('open', 'work');
    const asked = await cli.console('ask', 'Deeply?', '--mode', 'research');
    expect(asked).toMatchObject({ task: 'work', query: 'Deeply?', mode: 'deep_research' });
    await cli.console('ask', 'Plainly?');
    expect(perplexity.sends).toMatchObject([
      { thread: work.uuid, mode: 'deep_research' },
      { thread: work.uuid, mode: 'search' },
    ]);

    await perplexity.set({ record: 'workflow', recordPage: 2 });
    const { stdout } = await cli.run(['console', 'export']);
    const { closing, cited } = perplexity.sends[1].expected;
    expect(stdout.match(/^## .*/gm)).toEqual(['## 1. At work?', '## 2. Deeply?', '## 3. Plainly?']);
    expect(stdout).toContain(closing);
    expect(stdout).toContain(`[\\[1\\]](${cited[0]})`);
    await cli.run(['history', 'export', 'usual', '-o', 'usual.json']);
    expect((await cli.run(['aggregate', 'usual.json'])).json).toMatchObject({
      queries: [{ query: 'Usual?', url: usual.url }],
    });
    expect((await cli.run(['history', 'export', '?'])).stderr).toContain('2 threads match');
    await perplexity.set({ routesOff: ['thread'] });
    expect(await cli.run(['history', 'export', work.url])).toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringContaining('history.unavailable'),
    });
  },
);
