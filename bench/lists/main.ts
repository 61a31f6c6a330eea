import { isDeepStrictEqual, parseArgs } from 'node:util';
import build from '../../e2e/support/build';
import type { DataRow } from '../../lib/protocol/extraction';
import { findApps } from '../apps/find-apps';
import { withApp } from '../apps/with-app';
import { CASES } from './cases';

const flag = { type: 'boolean' } as const;
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, verbose: flag, 'no-build': flag },
});
const say = (line: string) => process.stdout.write(`${line}\n`);
const isWanted = ([name]: [string, unknown]) => new RegExp(options.only ?? '').test(name);

/** Each record has one row with all of its values as cells, and no row is left over. */
function isExact(rows: DataRow[], truth: unknown[][]): boolean {
  const left = rows.map(Object.values);
  const hasRow = (values: unknown[]) => {
    const at = left.findIndex((cells) => values.every((value) => cells.includes(`${value}`)));
    return at >= 0 && left.splice(at, 1).length === 1;
  };
  return truth.every(hasRow) && left.length === 0;
}

if (!options['no-build']) {
  build();
}
const score = { lists: 0, exact: 0, wronglyComplete: 0, wronglyIncomplete: 0, wrote: 0 };
const names = Object.keys(CASES).filter((name) => !positionals[0] || positionals.includes(name));
for (const app of await findApps(names)) {
  const { grow, lists } = CASES[app.name];
  let folder = '';
  const start = (given: string) => {
    folder = given;
    return app.start(given);
  };
  await withApp({ ...app, start }, async ({ running, client }) => {
    await grow?.(folder);
    const before = await running.facts();
    for (const [name, [at, readTruth]] of Object.entries(lists).filter(isWanted)) {
      const truth = await readTruth(folder);
      const began = performance.now();
      const got = await client
        .call('extract', { url: running.url(at), all_pages: true })
        .catch(({ message }) => ({ rows: [], pages: 0, complete: false, reason: message }));
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      const exact = isExact(got.rows, truth);
      score.lists++;
      score.exact += Number(exact);
      score.wronglyComplete += Number(got.complete && !exact);
      score.wronglyIncomplete += Number(!got.complete && exact);
      const counts = `${got.rows.length} of ${truth.length}, ${got.pages} pages, ${seconds} s`;
      say(
        `${exact ? 'exact' : 'WRONG'}  ${app.name}/${name}: ${counts}. ${got.reason ?? 'Complete.'}`,
      );
      if (options.verbose) {
        say(`  ${JSON.stringify({ ...got, rows: got.rows.slice(0, 1), truth: truth[0] })}`);
      }
    }
    score.wrote += Number(!isDeepStrictEqual(before, await running.facts()));
  });
}
say(JSON.stringify(score));
process.exitCode = score.wronglyComplete + score.wrote > 0 ? 1 : 0;
