import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserContext, chromium } from '@playwright/test';
import { recordFlow } from '../../e2e/flows/support/recording';
import { writeTable } from '../../lib/sheet/write-table';
import type { Bench } from '../apps/with-app';
import { type Chore, rowOf, showByHand } from './chores';

/** Playwright lets go afterwards, since it hides lost input and background throttling. */
export async function withPlaywright<T>(
  bench: Bench,
  use: (context: BrowserContext) => Promise<T>,
) {
  const browser = await chromium.connectOverCDP(bench.devtools.origin);
  return use(browser.contexts()[0]).finally(() => browser.close());
}

/** Records the chore, and gives what enters rows with it and counts them in the database. */
export async function recordChore(chore: Chore, bench: Bench) {
  const { client, running, chrome } = bench;
  const shown = rowOf(chore, 'Shown', 0);
  const start = { url: running.url(chore.at), name: 'chore' };
  const { id } = await withPlaywright(bench, (context) =>
    recordFlow({ client, context }, start, (hands) => showByHand(chore, shown, hands)),
  );
  const { vars } = await client.call('flow', { id });
  const header = shown.map((value) => Object.keys(vars).find((name) => vars[name] === value));
  return {
    id,
    /** Writes the rows to a workbook, and gives the command that enters them. */
    async commandFor(rows: string[][]) {
      const file = join(chrome.home, 'rows.xlsx');
      writeFileSync(file, await writeTable([header, ...rows], 'xlsx'));
      return ['flows', 'run', id, '--rows', file];
    },
    /** For each row, how many records have its first value, and whether they have the others too. */
    async recordsOf(rows: string[][]) {
      const facts = await running.facts();
      const prefixes = Object.keys(facts)
        .filter((key) => key.startsWith(`${chore.record}/`) && key.endsWith(chore.fields[0].fact))
        .map((key) => key.replace(/[^/]+$/, ''));
      const records = prefixes.map((prefix) =>
        chore.fields.map(({ fact }) => facts[prefix + fact]),
      );
      return rows.map((row) => {
        const own = records.filter(([first]) => first === row[0]);
        return { count: own.length, isRight: own.every((each) => `${each}` === `${row}`) };
      });
    },
  };
}

export type Job = Awaited<ReturnType<typeof recordChore>>;
