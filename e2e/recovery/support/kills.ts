import { readdirSync, readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { isRunning } from '../../support/processes';

/** The native host that this browser has started. Linux only. */
export async function hostOf(browserPid: number): Promise<number> {
  const read = (path: string) => {
    try {
      return readFileSync(`/proc/${path}`, 'utf8');
    } catch {
      return '';
    }
  };
  const find = () =>
    readdirSync(`/proc/${browserPid}/task`)
      .flatMap((task) => read(`${browserPid}/task/${task}/children`).split(' ').filter(Boolean))
      .map(Number)
      .find((pid) => isRunning(pid) && /host\.m?js/.test(read(`${pid}/cmdline`)));
  await expect.poll(find, 'the host runs').toBeDefined();
  return find();
}

export async function killHost(browserPid: number, signal = 'SIGKILL') {
  process.kill(await hostOf(browserPid), signal);
}
