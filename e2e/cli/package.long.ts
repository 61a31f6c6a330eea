import { execFileSync } from 'node:child_process';
import { existsSync, lstatSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { chromium } from '@playwright/test';
import { writeTable } from '../../lib/sheet/write-table';
import { handsOn } from '../flows/support/recording';
import { startBrowser } from '../support/browser';
import { runCli, spawnCli } from '../support/cli';
import { DevTools } from '../support/devtools';
import { expect, test } from '../support/fixtures';
import type { Site } from '../support/site';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const run = (program, args, cwd) =>
  String(execFileSync(program, args, { cwd, stdio: ['ignore', 'pipe', 'inherit'] }));

const SOURCES = {
  'npm pack': (folder) =>
    join(
      folder,
      run('npm', ['pack', '--loglevel=error', '--pack-destination', folder], ROOT)
        .trim()
        .split('\n')
        .at(-1),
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

/** How npm is told to install into a folder, and where it then puts the commands and the package. */
const PLACES = {
  'in a project': { flags: () => [], bin: 'node_modules/.bin', modules: 'node_modules' },
  globally: {
    flags: (folder) => ['--global', '--prefix', folder],
    bin: 'bin',
    modules: 'lib/node_modules',
  },
};

/** The main job, with nothing but the installed command and the extension that came with it. */
async function recordAndEnterRows(bin: string, folder: string, site: Site) {
  site.serve({
    '/': '<form method="post" action="/save"><label>Name <input name="name"></label><button>Save</button></form>',
    '/save': ({ form }) => `<h1>${form.name} was saved</h1>`,
  });
  const browser = await startBrowser({ bin });
  const options = { bin, env: browser.env, cwd: folder };
  try {
    const goal = ['run', '--url', site.url(), '--goal', 'put Ana in Name and click Save'];
    const ran = await runCli(goal, options);
    expect(ran.json?.status, ran.stderr).toBe('done');

    const attached = await chromium.connectOverCDP(new DevTools(browser.home).origin);
    const opened = attached.contexts()[0].waitForEvent('page');
    const recording = spawnCli(['record', '--url', site.url(), '--name', 'Add'], options);
    const hands = handsOn(await opened);
    await hands.type(hands.page.getByLabel('Name'), 'Bo');
    await hands.click(hands.page.getByRole('button'));
    await hands.page.waitForURL('**/save');
    await hands.finish();
    expect((await recording.finished).json).toMatchObject({ vars: ['name'] });
    await attached.close();

    writeFileSync(join(folder, 'rows.xlsx'), await writeTable([['Name'], ['Cy'], ['Di']], 'xlsx'));
    const rows = await runCli(['flows', 'run', 'Add', '--rows', 'rows.xlsx'], options);
    expect(rows.json, rows.stderr).toMatchObject({ rows: 2, done: 2 });
    expect(site.requestsTo('/save').map(({ form }) => form.name)).toEqual([
      'Ana',
      'Bo',
      'Cy',
      'Di',
    ]);
  } finally {
    await browser.stop();
  }
}

function checkClient(project: string) {
  writeFileSync(join(project, 'program.ts'), PROGRAM);
  const tsc = join(ROOT, 'node_modules', '.bin', 'tsc');
  run(tsc, ['--noEmit', '--strict', '--module', 'nodenext', 'program.ts'], project);
  const importing = "import { Jevw } from 'jevw'; new Jevw()";
  run(process.execPath, ['--input-type=module', '-e', importing], project);
}

for (const [name, source] of Object.entries(SOURCES)) {
  for (const [where, place] of Object.entries(PLACES)) {
    test(`installed from ${name} ${where}, it enters rows`, async ({ folder, site }) => {
      writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
      run('npm', ['install', '--loglevel=error', ...place.flags(folder), source(folder)], folder);
      const bin = (command) => join(folder, place.bin, command);
      const installed = join(folder, place.modules, 'jevw');
      expect(lstatSync(installed).isDirectory(), 'it is a copy, and no link').toBe(true);
      expect(run(bin('jevw'), ['--version'], folder).trim()).toBe(version);

      await recordAndEnterRows(bin('jevw'), folder, site);

      const answer = { query: 'Why?', answer: 'Because.', sources: [] };
      writeFileSync(join(folder, 'one.json'), JSON.stringify(answer));
      const summary = JSON.parse(run(bin('perplexity'), ['aggregate', 'one.json'], folder));
      expect(summary).toMatchObject({ total_searches: 1, successful: 1 });

      expect(existsSync(join(installed, 'skills/jevw/SKILL.md'))).toBe(true);
      const notices = readFileSync(join(installed, 'dist/THIRD-PARTY-NOTICES.txt'), 'utf8');
      expect(notices).toMatch(/^commander /m);
      if (where === 'in a project') {
        checkClient(folder);
      }
    });
  }
}

test('the store archive has the extension and its notices, without its key', () => {
  run('npm', ['run', 'zip'], ROOT);
  const archive = join(ROOT, 'store', `jevw-${version}-chrome.zip`);
  const manifest = JSON.parse(run('unzip', ['-p', archive, 'manifest.json'], ROOT));
  expect([manifest.version, manifest.key]).toEqual([version, undefined]);
  expect(run('unzip', ['-p', archive, 'THIRD-PARTY-NOTICES.txt'], ROOT)).toMatch(/^dexie /m);
});
