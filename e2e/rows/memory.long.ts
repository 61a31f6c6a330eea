import { readFileSync } from 'node:fs';
import { spawnCli } from '../support/cli';
import { expect, servePeople, test } from './support/people';

const ROWS = 2000;
const SAMPLE_EVERY = 200;
/** By then the code is compiled. */
const WARM_ROWS = 400;
/** A row's entry in the journal stays in memory while its batch runs. */
const MOST_BYTES_A_ROW = 1000;

test("the worker's heap is flat over 2,000 rows", async ({
  site,
  client,
  chrome,
  devtools,
  sheet,
}) => {
  test.setTimeout(3 * 3_600_000);
  const people = await servePeople(site, client);
  const rows = Array.from({ length: ROWS }, (_, at) => `Person ${at},Town ${at % 50}`);
  await devtools.inWorker('self.isFirstWorker = true');
  const command = spawnCli(['flows', 'run', people.flow, '--rows', sheet(...rows), '--tabs', '3'], {
    env: chrome.env,
  });
  const samples = [];
  people.onSave = async () => {
    const { length } = people.saved;
    if (length % SAMPLE_EVERY === 0) {
      await devtools.send('/background.js', 'HeapProfiler.collectGarbage');
      const { usedSize } = await devtools.send('/background.js', 'Runtime.getHeapUsage');
      const status = readFileSync(`/proc/${command.child.pid}/status`, 'utf8');
      samples.push({
        rows: length,
        bytes: usedSize,
        commandKb: Number(/VmRSS:\s+(\d+)/.exec(status)[1]),
      });
      process.stdout.write(`${JSON.stringify(samples.at(-1))}\n`);
    }
  };
  expect((await command.finished).json).toMatchObject({ done: ROWS });
  expect([people.saved.length, new Set(people.saved).size]).toEqual([ROWS, ROWS]);
  expect(await devtools.inWorker('self.isFirstWorker')).toBe(true);
  const [warm, last] = [samples.find(({ rows }) => rows === WARM_ROWS), samples.at(-1)];
  expect((last.bytes - warm.bytes) / (last.rows - warm.rows)).toBeLessThan(MOST_BYTES_A_ROW);
});
