import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { findProgram } from '../../host/launch/find-browser.mjs';
import { requireInstalled } from './prerequisite';

/** A virtual screen on Linux; elsewhere a headed browser uses the real one. */
export async function startDisplay() {
  if (process.platform !== 'linux') {
    return { env: {}, stop() {} };
  }
  const program = requireInstalled(findProgram('Xvfb'), 'Headed tests need Xvfb: install xvfb.');
  const args = ['-displayfd', '1', '-screen', '0', '1440x1000x24', '-nolisten', 'tcp'];
  const xvfb = spawn(program, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const [number] = await once(xvfb.stdout, 'data', { signal: AbortSignal.timeout(30_000) });
  return { env: { DISPLAY: `:${String(number).trim()}` }, stop: () => void xvfb.kill() };
}
