import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from '@playwright/test';
import fc from 'fast-check';
import { connect } from '../../../host/connect';
import { startBrowser } from '../../support/browser';
import { jsonLines, runCli, spawnCli } from '../../support/cli';
import { DevTools } from '../../support/devtools';
import { isRunning } from '../../support/processes';
import type { Site } from '../../support/site';
import { killHost } from './kills';

const HANG_MS = 75_000;
const MOST_RESUMES = 4;

/** Each effect is named after the control that makes it. No page guards against a second one. */
const ERRANDS = [
  {
    goal: 'Type "Ada" into Name, tick Gift, click Add one, then click Send',
    effects: ['Add one', 'Send'],
    first: `<form method="post" action="Send"><label>Name <input name="name"></label>
      <label><input type="checkbox" name="gift"> Gift</label>
      <button type="button" onclick="fetch('Add one', { method: 'POST' }).then(() => this.after(' added'))">Add one</button>
      <button>Send</button></form>`,
    fields: { name: 'Ada', gift: 'on' },
  },
  {
    goal: 'Click Claim, type "Ada" into Name, then click Send',
    effects: ['Claim', 'Send'],
    first: '<a href="Claim">Claim</a>',
    fields: { name: 'Ada' },
  },
];
const AFTER_CLAIM = `<form method="post" action="Send"><label>Name <input name="name"></label><button>Send</button></form>`;

function serveErrand(site: Site, folder: string, errand, onRequest: () => void) {
  const made: string[] = [];
  let sent = {};
  const isMet = () =>
    errand.effects.every((name) => made.includes(name)) &&
    JSON.stringify(sent) === JSON.stringify(errand.fields);
  const page = (html: string) => (isMet() ? '<h1>All is in order</h1>' : html);
  site.serve({
    [folder]: () => {
      onRequest();
      return page(errand.first);
    },
  });
  for (const name of errand.effects) {
    site.serve({
      [folder + encodeURIComponent(name)]: async ({ form }) => {
        made.push(name);
        sent = name === 'Send' ? form : sent;
        onRequest();
        await delay(20);
        return page(name === 'Claim' ? AFTER_CLAIM : '<p>Received</p>');
      },
    });
  }
  return { made, isMet };
}

/** Kills each victim once, at a seeded point of a run of its own, and counts what must never happen. */
export async function runChaos(site: Site, seed: number, victims: string[]) {
  const chrome = await startBrowser();
  const devtools = new DevTools(chrome.home);
  const faults = { doubled: [], unreceipted: [], falseDone: [], hangs: [] };
  const endings: Record<string, number> = {};
  const seen = { runs: 0, killedMidRun: 0, effects: 0, unknownSteps: 0, resumes: 0, endings };
  const call = async (method, params, onEvent?) => {
    const connection = await connect(chrome.home);
    return connection.call(method, params, onEvent).finally(() => connection.close());
  };
  const failed = (error) => ({ status: 'failed', error_code: error.code ?? error.message });

  async function round(number: number, victim: string, { errand, request, afterMs, expects }) {
    const [folder, session] = [`/${seed}-${number}/`, `chaos-${number}`];
    const file = join(chrome.home, `${session}.jsonl`);
    let strike: () => void;
    const due = new Promise<void>((resolve) => {
      strike = resolve;
    });
    let requests = 0;
    const server = serveErrand(site, folder, errand, () => ++requests === request && strike());
    const [url, { goal }] = [site.url(folder), errand];
    const expected = expects ? ['All is in order'] : [];
    const flags = ['--url', url, '--goal', goal, '--session', session, '--receipts', file];
    const cli =
      victim === 'caller' &&
      spawnCli(['run', ...flags, ...expected.flatMap((text) => ['--expect', text])], chrome);
    let runId: string | undefined;
    let isOver = false;
    const running = cli
      ? cli.finished.then(({ json }) => json ?? { status: 'killed' })
      : call('run', { url, goal, session, expect: expected }, (event) => {
          runId ??= event.run?.run_id;
        }).catch(failed);
    void running.then(() => {
      isOver = true;
      strike();
    });

    await due;
    await delay(afterMs);
    seen.killedMidRun += isOver ? 0 : 1;
    const kills = {
      worker: () => devtools.stopWorker(),
      host: () => killHost(chrome.pid),
      caller: () => cli.child.kill('SIGKILL'),
      tab: () => devtools.closeTabs((tab) => tab.url.startsWith(url)),
      async browser() {
        process.kill(chrome.pid, 'SIGKILL');
        await running;
        await expect.poll(() => isRunning(chrome.pid)).toBe(false);
        await runCli(['browser', 'stop'], chrome);
        chrome.pid = (await runCli(['browser', 'start', '--headless'], chrome)).json.pid;
      },
    };
    await kills[victim]();
    let result = await running;

    const listed = async () => (await call('history', { filter: { text: url } })).entries[0];
    await expect.poll(async () => (await listed())?.state).not.toBe('running');
    const filed = existsSync(file) ? jsonLines(readFileSync(file, 'utf8')) : [];
    runId ??= (await listed()).run_id;
    for (let turn = 0; turn < MOST_RESUMES && result.status !== 'done'; turn++) {
      // A person would have to restore the page, and nothing would come of asking a third time.
      const isStuck = /needs-user|unanswered/.test(result.error_code);
      if (isStuck || !(await listed()).run.resumable) {
        break;
      }
      seen.resumes++;
      result = await call('resume', { run_id: runId }).catch(failed);
    }
    await call('close', { session });

    const { receipts } = await call('receipts', { run_id: runId });
    const touched = (list, name) => list.some((each) => each.name === name && each.rung !== 0);
    const what = `${number} (${victim}): ${server.made}`;
    const isReceipted = (name) => touched(receipts, name) && (!cli || touched(filed, name));
    faults.doubled.push(...(new Set(server.made).size < server.made.length ? [what] : []));
    faults.unreceipted.push(...(server.made.every(isReceipted) ? [] : [what]));
    faults.falseDone.push(...(result.status === 'done' && !server.isMet() ? [what] : []));
    const ending = `${victim}: ${result.error_code ?? result.status}`;
    endings[ending] = (endings[ending] ?? 0) + 1;
    seen.runs++;
    seen.effects += server.made.length;
    seen.unknownSteps += receipts.filter((each) => each.result === 'unknown').length;
  }

  const point = fc.record({
    errand: fc.constantFrom(...ERRANDS),
    request: fc.constantFrom(1, 1, 2, 2, 3),
    afterMs: fc.oneof(fc.nat(30), fc.nat(300)),
    expects: fc.boolean(),
  });
  const points = fc.sample(fc.noBias(point), { seed, numRuns: victims.length });
  try {
    for (const [number, victim] of victims.entries()) {
      const hang = delay(HANG_MS, 'hang', { ref: false });
      if ((await Promise.race([round(number, victim, points[number]), hang])) === 'hang') {
        faults.hangs.push(`${number} (${victim})`);
        break;
      }
    }
  } finally {
    await chrome.stop();
    console.log(JSON.stringify({ seed, ...seen, faults }, null, 1));
  }
  expect(faults).toEqual({ doubled: [], unreceipted: [], falseDone: [], hangs: [] });
  return seen;
}
