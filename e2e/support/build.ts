import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** So that no spec ever runs against a stale build. */
export default function build() {
  const script = fileURLToPath(new URL('../../scripts/build.mjs', import.meta.url));
  execFileSync(process.execPath, [script], { stdio: ['ignore', 'ignore', 'inherit'] });
}
