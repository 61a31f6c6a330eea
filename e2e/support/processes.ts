import { readFileSync } from 'node:fs';

/** On Linux: the state, the parent and the process group. */
function status(pid: number) {
  return readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1).split(' ');
}

/** A zombie has ended, though in a container nobody may ever collect it. */
export function isRunning(pid: number) {
  try {
    return process.platform === 'linux' ? status(pid)[0] !== 'Z' : process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function processGroup(pid: number) {
  return Number(status(pid)[2]);
}
