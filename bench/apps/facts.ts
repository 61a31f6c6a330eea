import { setTimeout as sleep } from 'node:timers/promises';
import type { Facts, Running } from './app';

const QUIET_MS = 300;
const MOST_LOOKS = 10;

/** The facts that differ. A removed one is `undefined`. */
export function changedFacts(before: Facts, after: Facts): Partial<Facts> {
  const keys = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
  return Object.fromEntries(keys.map((key) => [key, after[key]]));
}

export function describeChanges(changed: Partial<Facts>) {
  return Object.entries(changed)
    .map(([key, value]) => (value === undefined ? `-${key}` : `${key}=${JSON.stringify(value)}`))
    .join(', ');
}

/** The facts once they hold still, so that a write that is on its way is not missed. */
export async function settledFacts(running: Running) {
  let facts = await running.facts();
  for (let look = 0; look < MOST_LOOKS; look++) {
    await sleep(QUIET_MS);
    const before = facts;
    facts = await running.facts();
    if (Object.keys(changedFacts(before, facts)).length === 0) {
      return facts;
    }
  }
  throw new Error('The facts keep changing by themselves.');
}

/** Records as facts: `{id: 3, city: 'Oslo'}` under `customer` is `customer/3/city`. */
export function recordFacts(prefix: string, records: Facts[]): Facts {
  return Object.fromEntries(
    records.flatMap(({ id, ...fields }) =>
      Object.entries(fields).map(([name, value]) => [`${prefix}/${id}/${name}`, value]),
    ),
  );
}
