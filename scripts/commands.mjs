import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

export function say(text) {
  process.stderr.write(`${text}\n`);
}

export function giveUp(message) {
  say(`error: ${message}`);
  process.exit(1);
}

/** Runs a program in the project's folder. Its output goes to stderr: stdout is for results. */
export function succeeds(program, args, options = {}) {
  return spawnSync(program, args, { cwd: ROOT, stdio: ['ignore', 2, 2], ...options }).status === 0;
}

/** On Windows npm is a batch file, which needs a shell; the script behind it does not. */
export function npmSucceeds(args, options) {
  const script = process.env.npm_execpath;
  return script?.endsWith('npm-cli.js')
    ? succeeds(process.execPath, [script, ...args], options)
    : succeeds('npm', args, { shell: process.platform === 'win32', ...options });
}
