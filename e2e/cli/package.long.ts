import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { runCli } from '../support/cli';
import { expect, test } from '../support/fixtures';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const run = (program, args, cwd) =>
  String(execFileSync(program, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] }));

const SOURCES = {
  'npm pack': (folder) =>
    join(
      folder,
      run('npm', ['pack', '--pack-destination', folder], ROOT).trim().split('\n').at(-1),
    ),
  // This installs the last commit, not the working tree.
  'a git URL': () => `git+${pathToFileURL(ROOT)}`,
};

const PROGRAM = `import { Jevw, type RunResult } from 'jevw';
export async function go(url: string): Promise<RunResult['status']> {
  // @ts-expect-error: the types are real ones.
  const wrong: Parameters<Jevw['run']>[0] = { goal: 1 };
  return (await new Jevw().run({ url, goal: String(wrong) })).status;
}`;

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, the commands and the types work`, async ({ folder, site }) => {
    writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
    run('npm', ['install', '--loglevel=error', source(folder)], folder);
    const bin = (command) => join(folder, 'node_modules', '.bin', command);

    site.serve({ '/': `<button onclick="report('in'); this.remove()">Start</button>` });
    const args = ['run', '--launch', '--url', site.url('/', '127.0.0.1'), '--goal', 'click Start'];
    const ran = await runCli(args, { bin: bin('jevw'), env: { JEVW_HOME: join(folder, 'home') } });
    expect([ran.json?.status, site.reports], ran.stderr).toEqual(['done', ['in']]);

    writeFileSync(
      join(folder, 'one.json'),
      JSON.stringify({ query: 'Why?', answer: 'Because.', sources: [] }),
    );
    const { stdout } = await runCli(['aggregate', 'one.json'], {
      bin: bin('perplexity'),
      cwd: folder,
    });
    expect(JSON.parse(stdout)).toMatchObject({ total_searches: 1, successful: 1 });

    writeFileSync(join(folder, 'program.ts'), PROGRAM);
    const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
    run(tsc, ['--noEmit', '--strict', '--module', 'nodenext', 'program.ts'], folder);
    run(
      process.execPath,
      ['--input-type=module', '-e', "import { Jevw } from 'jevw'; new Jevw()"],
      folder,
    );
    expect(existsSync(join(folder, 'node_modules/jevw/skills/jevw/SKILL.md'))).toBe(true);
    const notices = join(folder, 'node_modules/jevw/dist/THIRD-PARTY-NOTICES.txt');
    expect(readFileSync(notices, 'utf8')).toMatch(/^commander /m);
  });
}

test('the store archive has the extension and its notices, without its key', () => {
  run('npm', ['run', 'zip'], ROOT);
  const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const archive = join(ROOT, 'store', `jevw-${version}-chrome.zip`);
  const manifest = JSON.parse(run('unzip', ['-p', archive, 'manifest.json'], ROOT));
  expect([manifest.version, manifest.key]).toEqual([version, undefined]);
  expect(run('unzip', ['-p', archive, 'THIRD-PARTY-NOTICES.txt'], ROOT)).toMatch(/^dexie /m);
});
