import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { ROOT } from './commands.mjs';

const JEVW = join(ROOT, 'dist', 'jevw.cjs');

/** Runs the built command on this terminal, and gives its exit status. */
export async function jevw(args, options = {}) {
  const child = spawn(process.execPath, [JEVW, ...args], { stdio: 'inherit', ...options });
  // Ctrl-C reaches the command by itself, and it needs time to stop its run.
  const stay = () => {};
  const forward = () => child.kill();
  process.on('SIGINT', stay).on('SIGTERM', forward);
  const [status] = await once(child, 'exit');
  process.off('SIGINT', stay).off('SIGTERM', forward);
  return status ?? 1;
}

export function isBrowserConnected() {
  const { stderr } = spawnSync(process.execPath, [JEVW, 'tabs'], { encoding: 'utf8' });
  return !stderr.includes('error_code: browser.none');
}
