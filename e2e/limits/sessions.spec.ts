import { LIMITS } from '../../lib/protocol/limits';
import { spawnCli } from '../support/cli';
import { expect, test } from '../support/fixtures';

const numbers = (count) => Array.from({ length: count }, (_, at) => at);
const form = ({ query }) =>
  `<form method="post" action="/save?n=${query.n}"><input name="city" aria-label="City"><button>Save</button></form>`;

/** Starts a run that stands still at its first step, since nobody answers its question. */
function hold(client, params) {
  const run = { summary: undefined };
  const asking = { decider: 'caller', caller: { escalations: 'program' } };
  run.ended = client
    .call('run', { goal: 'look around', ...asking, ...params }, (event) => {
      run.summary = event.run ?? run.summary;
    })
    .catch((error) => error);
  run.asks = () => expect.poll(() => run.summary?.question, { timeout: 60_000 }).toBeDefined();
  run.stop = () => client.call('stop', { run_id: run.summary.run_id }).then(() => run.ended);
  return run;
}

test('eight runs at once give eight right results', async ({ site, client }) => {
  const saves = [];
  site.serve({
    '/': form,
    // Nobody is answered until all have saved, which only runs that are side by side can do.
    '/save': ({ form: { city } }) =>
      new Promise((resolve) => {
        saves.push(() => resolve(`Saved ${city}`));
        for (const answer of saves.length === 8 ? saves : []) {
          answer();
        }
      }),
  });
  // Chrome makes only six connections to one host.
  const at = (path, n) => site.url(`${path}?n=${n}`, `host${n}.test`);
  const goal = 'type {CITY} into City and click Save';
  const results = await Promise.all(
    numbers(8).map((n) =>
      client.call('run', { goal, vars: { CITY: `Town${n}` }, url: at('/', n) }),
    ),
  );
  expect(results.map(({ status, url }) => [status, url])).toEqual(
    numbers(8).map((n) => ['done', at('/save', n)]),
  );
  const saved = site.requestsTo('/save').map(({ query, form }) => `${query.n} ${form.city}`);
  expect(saved.sort()).toEqual(numbers(8).map((n) => `${n} Town${n}`));
  expect(new Set(results.map(({ session }) => session)).size).toBe(8);
});

test('runs above the cap wait in order, say so, and can be stopped', { tag: '@slow' }, async ({
  site,
  client,
  chrome,
}) => {
  site.serve({ '/': '<h1>Held</h1>', '/late': '<h1>Late</h1>' });
  const working = numbers(LIMITS.runs).map(() => hold(client, { url: site.url() }));
  await Promise.all(working.map((run) => run.asks()));

  const late = (n, more = {}) => hold(client, { url: site.url(`/late?n=${n}`), ...more });
  const cli = spawnCli(['run', '--goal', 'look', '--url', site.url('/late?n=cli')], chrome);
  await expect.poll(() => cli.output.stderr, { timeout: 60_000 }).toContain('number 1 in line');
  const queued = numbers(LIMITS.queuedRuns - 1).map((n) => late(n));
  await expect.poll(() => queued.every((run) => run.summary?.queued)).toBe(true);
  expect(await late('full').ended).toMatchObject({ code: 'run.queue-full' });

  cli.child.kill('SIGINT');
  expect((await cli.finished).json).toMatchObject({ error_code: 'run.stopped', wall_ms: 0 });
  const [first, second, ...rest] = queued.sort((a, b) => a.summary.queued - b.summary.queued);
  await Promise.all(rest.map((run) => run.stop()));
  expect(site.requestsTo('/late')).toEqual([]);

  const turnCame = Date.now();
  await working.pop().stop();
  await first.asks();
  expect([first.summary.queued, second.summary.queued]).toEqual([undefined, 1]);
  await second.stop();
  expect((await first.stop()).wall_ms).toBeLessThanOrEqual(Date.now() - turnCame);
  expect(site.requestsTo('/late').length).toBe(1);
  await Promise.all(working.map((run) => run.stop()));
});

test('two callers never drive one tab', async ({ site, client, devtools }) => {
  site.serve({
    '/': '<a href="/opened" target="_blank">Details</a>',
    '/opened': '<h1>Opened</h1>',
  });
  const tab = (await devtools.inWorker(`chrome.tabs.create({ url: '${site.url()}' })`)).id;
  await expect.poll(() => site.requests).not.toEqual([]);
  const rivals = ['a', 'b'].map((session) => hold(client, { session, tab }));
  expect(await Promise.race(rivals.map((run) => run.ended))).toMatchObject({
    code: 'session.busy',
  });
  const winner = rivals.find((run) => !run.summary?.failure);
  await winner.asks();

  const { run_id, question, session } = winner.summary;
  const decision = { op: 'CLICK', target: question.payload.rows[0].idx };
  const answer = { kind: 'decision', decision };
  await client.call('answer', { run_id, question_id: question.id, answer });
  await expect.poll(() => winner.summary.question?.payload.url).toContain('/opened');
  const held = (await client.call('tabs', {})).tabs.filter((each) => each.session === session);
  expect(held.length).toBe(2);
  for (const params of [{ session }, ...held.map(({ id }) => ({ session: 'c', tab: id }))]) {
    await expect(client.call('snapshot', params)).rejects.toMatchObject({ code: 'session.busy' });
  }

  await winner.stop();
  expect((await client.call('snapshot', { session, tab })).url).toBe(site.url());
});

test("the oldest finished runs' tabs close, but none that is the user's", { tag: '@slow' }, async ({
  site,
  client,
  devtools,
}) => {
  site.serve({ '/': '<h1>Page</h1>', '/erase': '<button>Delete account</button>' });
  const finish = async (session) => {
    const run = hold(client, { session, url: site.url() });
    await run.asks();
    await run.stop();
  };
  const tabs = async () => (await client.call('tabs', {})).tabs;
  const erase = { session: 'awaits', goal: 'click Delete account', url: site.url('/erase') };
  expect((await client.call('run', erase)).error_code).toBe('gate.needs-approval');
  await Promise.all(['oldest', 'visited', 'pinned', 'used-again'].map(finish));
  await client.call('snapshot', { session: 'used-again' });

  const before = await tabs();
  const update = (which, change) =>
    devtools.inWorker(`chrome.tabs.update(${before.find(which).id}, ${JSON.stringify(change)})`);
  await update(({ session }) => session === 'pinned', { pinned: true });
  await update(({ session }) => session === 'visited', { active: true });
  await expect
    .poll(async () => (await devtools.inWorker('chrome.storage.session.get()')).leftovers.visited)
    .toContain(before.find(({ session }) => session === 'visited').id);
  await update(({ active }) => active, { active: true });

  const later = numbers(LIMITS.finishedSessions).map((n) => `later-${n}`);
  await Promise.all(later.map(finish));
  await expect(client.call('snapshot', { session: 'oldest' })).rejects.toMatchObject({
    code: 'tab.closed',
  });
  expect((await tabs()).flatMap(({ session }) => session ?? []).sort()).toEqual(
    ['awaits', 'pinned', 'used-again', 'visited', ...later].sort(),
  );
});
