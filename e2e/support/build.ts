import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ensureFixtureLibraries } from '../../scripts/dependencies.mjs';

/** So that no spec ever runs against a stale build, or without its pages' libraries. */
export default function build() {
  ensureFixtureLibraries();
  const script = fileURLToPath(new URL('../../scripts/build.mjs', import.meta.url));
  execFileSync(process.execPath, [script], { stdio: ['ignore', 'ignore', 'inherit'] });
}
