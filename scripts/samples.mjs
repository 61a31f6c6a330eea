// Builds a commit in a temporary folder, and has that build write e2e/releases/samples/COMMIT.
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { giveUp, npmSucceeds, ROOT } from './commands.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { withCommit } from './with-commit.mjs';

const git = (...args) => String(execFileSync('git', args, { cwd: ROOT })).trim();
const commit = git('rev-parse', '--short=7', process.argv[2] ?? 'HEAD');
if (existsSync(join(ROOT, 'e2e/releases/samples', commit))) {
  giveUp(`e2e/releases/samples/${commit} exists. To write it again, delete it first.`);
}
ensureDependencies();

const write = 'exec -- playwright test --config e2e/long.config.ts e2e/releases/samples.long';
const writeWith = (dist) =>
  npmSucceeds(write.split(' '), {
    env: { ...process.env, SAMPLES_COMMIT: commit, SAMPLES_DIST: dist },
  });
process.exitCode = withCommit(commit, writeWith) ? 0 : 1;
