import { readdirSync } from 'node:fs';
import { commandIn, expect, test } from './support/fixture';

test('without a browser: exit statuses, and nothing is touched', async ({ folder }) => {
  const cli = commandIn(folder, { JEVW_HOME: folder, PERPLEXITY_BASE_URL: 'http://127.0.0.1:9' });
  cli.write('batch_results.json', '[{"answer": "Mine."}]');
  cli.write('state.json', '{"threads": ');
  const cases = {
    '': 0,
    '-w 5 -b webbridge route Chrome': 0,
    'console status': 0,
    console: 2,
    serch: 2,
    'batch -i none.txt': 2,
    'batch -m turbo Why?': 2,
    'batch a.csv': 2,
    'batch Why? -o out.html': 2,
    'search -': 2,
    'history list -f html': 2,
    'console export': 1,
    'aggregate batch_results.json -o batch_results.json': 2,
    batch: 1,
    'batch Why?': 1,
    'history delete': 1,
  };
  const codes = Object.keys(cases).map(async (line) => [
    line,
    (await cli.run(line.split(' ').filter(Boolean))).code,
  ]);
  expect(Object.fromEntries(await Promise.all(codes))).toEqual(cases);
  expect(cli.read('batch_results.json')).toEqual([{ answer: 'Mine.' }]);
  const copy = readdirSync(folder).find((name) => name.startsWith('state.json.corrupt'));
  expect(cli.text(copy)).toBe('{"threads": ');
  expect(await cli.console('ask', 'Why?')).toMatchObject({
    ok: false,
    gate: 'attach',
    error_code: 'attach.disconnected',
    evidence: null,
  });
});

test('search asks as typed in the chosen mode, and checks the links', async ({
  cli,
  perplexity,
}) => {
  await perplexity.set({ brokenSources: [2] });
  const { json, stderr } = await cli.run([
    'search',
    '绿茶 <b>?',
    '-m',
    'model_council',
    '-f',
    'json',
  ]);
  expect(perplexity.sends, stderr).toMatchObject([{ text: '绿茶 <b>?', mode: 'model_council' }]);
  const [{ url, expected }] = perplexity.sends;
  expect(json).toMatchObject({
    answer: expect.stringContaining(`](${expected.cited[0]})`),
    sources: expected.sources.map((source) => ({ href: source.url })),
    url,
    follow_ups: expected.followUps,
    mode: 'model_council',
    quality: { verdict: 'good', source_check: { total: 6, valid: 5, broken: 1 } },
    verification: { state: 'candidate', claim_support: 'not_evaluated' },
  });

  const { stdout } = await cli.run(['search', 'Rust or Go?', '--recipe', 'tech']);
  expect(perplexity.sends[1].text).toMatch(/^Objective: Rust or Go\?\n.*trade-offs/s);
  expect(stdout).toMatch(
    /^URL: .*Answer:.*Sources \(6\):\n {2}1\. .*Quality Check.*5\/6 reachable/s,
  );

  await perplexity.set({ signedOut: 'modal' });
  expect(await cli.run(['search', 'Now?', '-f', 'json'])).toMatchObject({
    code: 1,
    json: { answer: null, sources: [], error_code: 'site.signed-out' },
  });
  expect(perplexity.sends).toHaveLength(2);
});

test('history reaches past the sidebar, and deletes only with consent', async ({
  cli,
  perplexity,
}) => {
  const oldest = perplexity.addThread('Old TEA notes');
  const others = Array.from({ length: 60 }, (_, index) => perplexity.addThread(`Coffee ${index}`));
  expect((await cli.run(['history', 'list'])).stdout).toMatch(/^1\. Coffee 59 .*Total: 50 conv/s);
  expect((await cli.run(['history', 'search', 'tea'])).stdout).toBe(
    `1. Old TEA notes  [${oldest.slug.slice(0, 20)}...]\n\nFound: 1 matching 'tea'\n`,
  );
  expect(await cli.run(['history', 'delete', 'tea'])).toMatchObject({
    code: 1,
    json: { skipped: 1 },
  });
  await cli.run(['history', 'delete', 'tea', '--yes', '--dry-run']);
  expect(perplexity.deletions).toEqual([]);

  expect((await cli.run(['history', 'delete', 'tea', '--yes'])).json).toEqual({
    deleted: 1,
    failed: 0,
    skipped: 0,
    conversations: [{ href: oldest.slug, title: 'Old TEA notes' }],
  });
  await cli.run(['history', 'delete', '--href', others[3].slug.slice(0, 20)]);
  expect(perplexity.deletions.map(({ title }) => title)).toEqual(['Old TEA notes', 'Coffee 3']);
});
