import type { Tally } from '../protocol/batch';
import { figure } from './problems/entry';

const COUNTS: [keyof Tally, string][] = [
  ['done', 'done'],
  ['skipped', 'done before'],
  ['failed', 'failed'],
  ['unknown', 'in doubt'],
  ['left', 'left'],
];

/** "180 done, 2 failed, 18 left" */
export function describeTally(tally: Tally): string {
  return COUNTS.filter(([name]) => tally[name] > 0)
    .map(([name, words]) => `${figure(tally[name])} ${words}`)
    .join(', ');
}

/** A line for each value that was read before and reads otherwise now. */
export function describeChanges(before: Record<string, string>, now: Record<string, string>) {
  return Object.entries(now)
    .filter(([name, value]) => Object.hasOwn(before, name) && before[name] !== value)
    .map(([name, value]) => `${name}: ${value} (was ${before[name]})`)
    .join('\n');
}
