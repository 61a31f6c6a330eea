import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { recordFlow } from '../../e2e/flows/support/recording';
import { boxesOf } from '../../lib/flows/boxes';
import { describeEntry, entriesOf } from '../../lib/flows/entries';
import { describeStep } from '../../lib/wording/describe-step';
import { changedFacts, describeChanges, settledFacts } from '../apps/facts';
import type { Bench } from '../apps/with-app';
import type { Job } from './job';

/** Playwright lets go before the flow runs, since it hides lost input and background throttling. */
export async function recordJob(job: Job, { running, client, devtools }: Bench) {
  const browser = await chromium.connectOverCDP(devtools.origin);
  const [context] = browser.contexts();
  context?.setDefaultTimeout(15_000);
  try {
    const start = { url: running.url(job.at), name: job.id };
    const { id } = await recordFlow({ client, context }, start, async (hands) => {
      await job.show(hands).catch(async (error) => {
        await hands.page.screenshot({ path: join(tmpdir(), `jevw-job-${job.id}.png`) });
        throw error;
      });
    });
    return await client.call('flow', { id });
  } finally {
    await browser.close();
  }
}

export async function tryJob(
  job: Job,
  bench: Bench,
  log: string[],
): Promise<{ fault?: string; note: string }> {
  const { running, client } = bench;
  await running.reset();
  const flow = await recordJob(job, bench);
  log.push(...entriesOf(flow).map(describeEntry), JSON.stringify(flow.vars));
  const shown = Object.keys(job.values);
  const made = Object.entries(flow.vars).flatMap(([name, was]) =>
    name in boxesOf(flow) ? [] : was,
  );
  if (shown.toSorted().join() !== made.toSorted().join()) {
    return { fault: 'Its variables are not the values that were shown.', note: '' };
  }
  const run = async (values: Job['values']) => {
    await running.reset();
    const seed = await running.facts();
    const vars = Object.fromEntries(
      Object.entries(flow.vars).map(([name, was]) => [name, values[was] ?? was]),
    );
    const secrets = Object.fromEntries(flow.secrets?.map((name) => [name, 'green-teapot-5']) ?? []);
    const result = await client.call('run', { goal: '', flow: flow.id, vars, secrets });
    const { receipts } = await client.call('receipts', { run_id: result.run_id });
    const changed = changedFacts(seed, await settledFacts(running));
    log.push(...receipts.map((each) => `> ${describeStep(each)} (${each.duration_ms} ms)`));
    log.push(JSON.stringify(result.writes), describeChanges(changed));
    return { result, changed };
  };
  const { result, changed } = await run(job.values);
  const isStored = ([end, wanted]: [string, unknown]) =>
    Object.entries(changed).filter(
      ([key, value]) =>
        `/${key}`.endsWith(`/${end}`) &&
        (wanted instanceof RegExp ? wanted.test(`${value}`) : value === wanted),
    ).length === 1;
  const lacking = Object.entries(job.stores).find((entry) => !isStored(entry))?.[0];
  if (result.status !== 'done' || lacking) {
    return {
      fault: `${result.status}, ${lacking ? `without ${lacking}` : 'though stored'}. ${result.reason ?? ''}`,
      note: '',
    };
  }
  const note = `done, ${result.proof}, ${flow.steps.length} steps, ${result.wall_ms} ms`;
  const verdict = job.isRefusalUnclear ? 'maybe-kept' : 'turned-down';
  const bad = job.refused && (await run({ ...job.values, ...job.refused }));
  if (
    bad &&
    (bad.result.problem?.code !== `run.blocked/${verdict}` || Object.keys(bad.changed).length > 0)
  ) {
    return { fault: `With bad values: ${bad.result.status}. ${bad.result.reason ?? ''}`, note };
  }
  return { note: bad ? `${note}; ${bad.result.reason}` : note };
}
