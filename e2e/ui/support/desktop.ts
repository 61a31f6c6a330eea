import { execFileSync } from 'node:child_process';
import { findProgram } from '../../../host/launch/find-browser.mjs';
import { requireInstalled } from '../../support/prerequisite';

/** The real keyboard and mouse of the virtual screen that a headed browser is on. */
export function desktopOf({ env: { DISPLAY } }) {
  const found = DISPLAY && findProgram('xdotool');
  const program = requireInstalled(found, 'Tests with a real mouse need Xvfb and xdotool.');
  const run = (...args) => execFileSync(program, args.map(String), { env: { DISPLAY } });
  return {
    key: (name) => run('key', name),
    type: (text) => run('type', text),
    move: (x, y) => run('mousemove', Math.round(x), Math.round(y)),
    click: () => run('click', 1),
  };
}
