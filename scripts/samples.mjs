// Builds a commit in a temporary folder, and has that build write e2e/releases/samples/COMMIT.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { giveUp, npmSucceeds, ROOT, succeeds } from './commands.mjs';
import { ensureDependencies } from './dependencies.mjs';

const git = (...args) => String(execFileSync('git', args, { cwd: ROOT })).trim();
const commit = git('rev-parse', '--short=7', process.argv[2] ?? 'HEAD');
if (existsSync(join(ROOT, 'e2e/releases/samples', commit))) {
  giveUp(`e2e/releases/samples/${commit} exists. To write it again, delete it first.`);
}
ensureDependencies();

const folder = mkdtempSync(join(tmpdir(), 'jevw-release-'));
const env = { ...process.env, SAMPLES_COMMIT: commit, SAMPLES_DIST: join(folder, 'dist') };
const write = 'exec -- playwright test --config e2e/long.config.ts e2e/releases/samples.long';
const isWritten =
  succeeds('git', ['archive', '--output', join(folder, 'source.tar'), commit]) &&
  succeeds('tar', ['-xf', 'source.tar'], { cwd: folder }) &&
  npmSucceeds(['ci', '--ignore-scripts', '--loglevel=error'], { cwd: folder }) &&
  npmSucceeds(['run', 'build'], { cwd: folder }) &&
  npmSucceeds(write.split(' '), { env });
rmSync(folder, { recursive: true });
process.exitCode = isWritten ? 0 : 1;
