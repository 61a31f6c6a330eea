import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { npmSucceeds, succeeds } from './commands.mjs';

/** Builds a commit in a temporary folder, and hands its `dist` to `use`. False if either fails. */
export function withCommit(commit, use) {
  const folder = mkdtempSync(join(tmpdir(), 'jevw-release-'));
  const hasWorked =
    succeeds('git', ['archive', '--output', join(folder, 'source.tar'), commit]) &&
    succeeds('tar', ['-xf', 'source.tar'], { cwd: folder }) &&
    npmSucceeds(['ci', '--ignore-scripts', '--loglevel=error'], { cwd: folder }) &&
    npmSucceeds(['run', 'build'], { cwd: folder }) &&
    use(join(folder, 'dist'));
  rmSync(folder, { recursive: true });
  return hasWorked;
}
