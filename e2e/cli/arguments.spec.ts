import { join } from 'node:path';
import { runCli } from '../support/cli';
import { expect, test } from '../support/fixtures';

const RUN = ['run', '--goal', 'click Save', '--url', 'http://a.test/'];

const REFUSALS = [
  [['run', '--goal', ' ', '--url', 'http://a.test/'], 2, 'args.goal', 'empty'],
  [['run', '--url', 'http://a.test/'], 2, 'args.invalid', '--goal'],
  [['run', '--goal', 'x'], 2, 'args.url', '--url'],
  [['run', '--goal', 'x', '--url', 'not a url'], 2, 'args.url', 'not a web address'],
  [['run', '--goal', 'x', '--url', 'chrome://settings'], 1, 'page.restricted', 'chrome://settings'],
  [[...RUN, '--max-cycles', '0'], 2, 'args.invalid', 'above 0'],
  [[...RUN, '--decider', 'oracle'], 2, 'args.invalid', 'caller'],
  [[...RUN, '--var', 'city'], 2, 'args.invalid', 'NAME=VALUE'],
  [[...RUN, '--secret', 'NEVER_SET'], 2, 'args.invalid', 'NEVER_SET'],
  [[...RUN, '--file', 'missing.pdf'], 2, 'args.file', 'missing.pdf'],
  [[...RUN, '--receipts', '.'], 1, 'receipt.write-failed', 'Nothing was done'],
  [[...RUN, '--headless'], 2, 'args.invalid', '--launch'],
  [RUN, 1, 'browser.none', 'jevw setup'],
  [['act', 'JUMP'], 2, 'args.invalid', 'CLICK'],
  [['act', 'CLICK'], 2, 'args.invalid', 'row'],
  [['act', 'TYPE_TEXT', '1'], 2, 'args.invalid', '--value'],
  [['snapshto'], 2, 'args.invalid', 'snapshot'],
] as const;

for (const [args, code, errorCode, hint] of REFUSALS) {
  test(`with no browser, jevw ${args.join(' ')} fails as ${errorCode}`, async ({ folder }) => {
    const result = await runCli([...args], { env: { JEVW_HOME: folder }, cwd: folder });
    expect(result).toMatchObject({ code, stdout: '', stderr: expect.stringMatching(/^error: /) });
    expect(result.stderr).toContain(`error_code: ${errorCode}`);
    expect(result.stderr).toContain(hint);
  });
}

test('--json puts the failure on stdout too', async ({ folder }) => {
  const { code, json } = await runCli(['snapshot', '--json'], { env: { JEVW_HOME: folder } });
  expect([code, json]).toMatchObject([1, { ok: false, error_code: 'browser.none' }]);
});

test('a secret given by value is refused and not echoed', async ({ folder }) => {
  const result = await runCli([...RUN, '--secret', 'PW=hunter2'], { env: { JEVW_HOME: folder } });
  expect(result.code).toBe(2);
  expect(result.stderr).not.toContain('hunter2');
});

test('--dry-run needs neither a browser nor a URL', async ({ folder }) => {
  const args = ['run', '--goal', 'abc', '--site', 'github', '--dry-run'];
  expect(await runCli(args, { env: { JEVW_HOME: folder } })).toMatchObject({
    code: 0,
    json: { status: 'dry_run', session: 'jev-a9993e364706', goal: 'abc', site: 'github' },
  });
});

test('a CHROME_PATH that is no browser is named', async ({ folder }) => {
  const start = (CHROME_PATH) =>
    runCli(['browser', 'start'], { env: { JEVW_HOME: folder, CHROME_PATH } });
  expect((await start(join(folder, 'none'))).stderr).toContain('browser.not-installed');
  expect((await start(process.execPath)).stderr).toContain('browser.launch-failed');
});

test('the help of every command has examples', async () => {
  const { stdout } = await runCli(['--help']);
  const listed = stdout.split('Commands:')[1].split('Examples:')[0];
  const names = listed.match(/(?<=^ {2})(?!help)[a-z]+/gm);
  expect(names).toContain('doctor');
  for (const name of names) {
    expect((await runCli([name, '--help'])).stdout).toContain(`Examples:\n  jevw ${name}`);
  }
});
