import { randomUUID } from 'node:crypto';
import { connect } from '../../host/connect';
import { expect, test } from '../support/fixtures';

const STEPS = 5000;
const SAMPLE_EVERY = 250;
/** By then the code is compiled, and the bounded lists of sessions are full. */
const WARM_STEPS = 2000;
const MOST_BYTES_A_STEP = 100;
const LANES = 4;

const page = ({ query }) => `<input aria-label="City">
  <button onclick="count.textContent++">More</button><output id="count">0</output>
  <a href="/?n=${Number(query.n ?? 0) + 1}">Onward</a>`;

/** A run that leaves its tab, then a session of single steps that navigates and is closed. */
async function round(client, url) {
  const run = await client.call('run', {
    session: randomUUID(),
    url,
    goal: 'type Porto into City',
  });
  expect(run.status).toBe('done');
  const session = randomUUID();
  let seen = await client.call('open', { session, url });
  const names = [...Array(11).fill('More'), 'Onward', ...Array(11).fill('City')];
  for (const [at, name] of names.entries()) {
    const target = seen.rows.find((row) => row.name === name).idx;
    const act = name === 'City' ? { op: 'TYPE_TEXT', value: `Town ${at}` } : { op: 'CLICK' };
    const result = await client.call('act', { session, target, ...act });
    expect(result.ok, result.reason).toBe(true);
    seen = result.snapshot;
  }
  await client.call('close', { session });
  return run.cycles + names.length;
}

test("the worker's heap is flat over 5,000 steps", async ({ site, client, chrome, devtools }) => {
  const url = site.page(page);
  const heap = async () => {
    await devtools.send('/background.js', 'HeapProfiler.collectGarbage');
    return (await devtools.send('/background.js', 'Runtime.getHeapUsage')).usedSize;
  };
  // One caller stays connected, as a program does. The others come and go, as commands do.
  const lane = async (_, at) => {
    const caller = at === 0 ? client : await connect(chrome.home);
    return round(caller, url).finally(() => caller === client || caller.close());
  };
  await devtools.inWorker('self.isFirstWorker = true');
  const samples = [];
  for (let steps = 0; steps < STEPS; ) {
    for (const taken of await Promise.all(Array.from({ length: LANES }, lane))) {
      steps += taken;
    }
    if (steps >= (samples.length + 1) * SAMPLE_EVERY) {
      samples.push({ steps, bytes: await heap() });
      process.stdout.write(`${JSON.stringify(samples.at(-1))}\n`);
    }
  }
  expect(await devtools.inWorker('self.isFirstWorker')).toBe(true);
  const [warm, last] = [samples.find(({ steps }) => steps >= WARM_STEPS), samples.at(-1)];
  expect((last.bytes - warm.bytes) / (last.steps - warm.steps)).toBeLessThan(MOST_BYTES_A_STEP);
});
