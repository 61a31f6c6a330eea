/** Records each job on its real application, runs it with other values, and judges by the application's data. */
import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import build from '../../e2e/support/build';
import { findApps } from '../apps/find-apps';
import { withApp } from '../apps/with-app';
import type { Job } from './job';
import { tryJob } from './try-job';

const JOBS = fileURLToPath(new URL('jobs/', import.meta.url));
const flag = { type: 'boolean' } as const;
const { values: flags, positionals } = parseArgs({
  options: { verbose: flag, 'no-build': flag },
  allowPositionals: true,
});
const all = readdirSync(JOBS).map((file) => file.replace('.ts', ''));
const wanted = positionals.length > 0 ? positionals : all;

if (!flags['no-build']) {
  build();
}
const faults: (string | undefined)[] = [];
for (const app of await findApps(wanted.map((name) => name.replace(/\/.*/, '')))) {
  const { jobs }: { jobs: Job[] } = await import(/* @vite-ignore */ `${JOBS}${app.name}.ts`);
  const isWanted = ({ id }: Job) =>
    wanted.includes(app.name) || wanted.includes(`${app.name}/${id}`);
  await withApp(app, async (bench) => {
    for (const job of jobs.filter(isWanted)) {
      const log: string[] = [];
      const tried = await tryJob(job, bench, log).catch((error) => ({
        fault: `${error}`,
        note: '',
      }));
      faults.push(tried.fault);
      console.log(`${app.name}/${job.id}: ${tried.fault ? `FAILED: ${tried.fault}` : tried.note}`);
      if (flags.verbose || tried.fault) {
        console.log(log.map((line) => `    ${line}`).join('\n'));
      }
    }
  });
}
console.log(`${faults.filter((fault) => !fault).length} of ${faults.length} jobs passed.`);
process.exitCode = faults.some(Boolean) ? 1 : 0;
