/** Records a chore on each real application, and enters rows with it: for speed, and while things are killed. */
import { loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import build from '../../e2e/support/build';
import { findApps } from '../apps/find-apps';
import { withApp } from '../apps/with-app';
import { CHORES } from './chores';
import { recordChore } from './job';
import { runWithKills } from './kills';
import { compareSpeed } from './speed';

const { values: flags, positionals } = parseArgs({
  options: {
    rows: { type: 'string', default: '200' },
    kills: { type: 'string', default: '30' },
    /** Rows in each of the two rounds that are timed. */
    timed: { type: 'string', default: '15' },
    'no-build': { type: 'boolean' },
  },
  allowPositionals: true,
});
const [rows, kills, timed] = [flags.rows, flags.kills, flags.timed].map(Number);

if (!flags['no-build']) {
  build();
}
for (const app of await findApps(positionals.length > 0 ? positionals : Object.keys(CHORES))) {
  const chore = CHORES[app.name];
  const report = (figures: object, isGood: boolean) => {
    console.log(JSON.stringify({ app: app.name, ...figures, load: Math.round(loadavg()[0]) }));
    process.exitCode ||= Number(!isGood);
  };
  await withApp(app, async (bench) => {
    const job = await recordChore(chore, bench);
    if (timed > 0) {
      const speed = await compareSpeed(chore, job, bench, timed);
      report(speed, speed.wrong === 0);
    }
    if (rows > 0) {
      const outcome = await runWithKills(chore, job, bench, { rows, kills });
      report(outcome, outcome.once === rows && outcome.kills === kills);
    }
  });
}
