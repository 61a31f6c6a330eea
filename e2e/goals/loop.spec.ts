import { connect } from '../../host/connect';
import { jsonLines } from '../support/cli';
import { expect, test } from '../support/fixtures';
import { scriptedDecider } from '../support/scripted-decider';

const run = (url, goal, ...flags) => ['run', '--url', url, '--goal', goal, ...flags];

test('a false DONE and an invented row are refused, and the run goes on', async ({
  jevw,
  site,
  folder,
}) => {
  const url = site.page(
    `<button onclick="report('click'); this.after('Lights on')">Switch</button>`,
  );
  const decider = scriptedDecider(folder, [
    ['DONE'],
    ['CLICK', 4040],
    ['CLICK', 'Switch'],
    ['DONE'],
  ]);
  const { json } = await jevw(
    run(url, 'make it bright', '--expect', 'Lights on', ...decider.flags),
  );
  expect(json).toMatchObject({ status: 'done', cycles: 4 });
  await expect.poll(() => site.reports).toEqual(['click']);
  const reasons = decider.payloads().map(({ reason }) => reason);
  expect(reasons.slice(0, 4)).toEqual(['decide', 'blocked', 'invalid_target', 'decide']);
  expect(jsonLines((await jevw(['receipts', json.run_id])).stdout)).toMatchObject([
    { op: 'DONE', result: 'refused' },
    { op: 'CLICK', result: 'refused', error_code: 'act.invalid-target' },
    { op: 'CLICK', result: 'ok', pre_gate: { target: 4040, reason: 'invalid_target' } },
    { op: 'DONE', result: 'ok' },
  ]);
});

test('a goal that cannot be met is never done, whoever says so', async ({ jevw, site, folder }) => {
  const url = site.page('<p>Nothing here</p><button>Help</button>');
  for (const flags of [[], scriptedDecider(folder, [['DONE']]).flags]) {
    const { code, json } = await jevw(run(url, 'click the Launch rocket button', ...flags));
    expect([code, json.status, json.verified_by]).toEqual([4, 'blocked', null]);
  }
});

test('WAIT is free, and nobody is asked while the page is busy', async ({ jevw, site, folder }) => {
  const url = site.page(`<main aria-busy="true">Working</main><script>
    setTimeout(() => { const main = document.querySelector('main'); main.ariaBusy = 'false'; main.textContent = 'Ready'; }, 2000)
  </script>`);
  const decider = scriptedDecider(folder, [['WAIT'], ['WAIT'], ['DONE']]);
  const { json } = await jevw(
    run(url, 'wait', '--expect', 'Ready', '--max-cycles', '1', ...decider.flags),
  );
  expect(json).toMatchObject({ status: 'done', cycles: 1 });
  expect(decider.payloads()[0].text).toBe('Ready');
});

test('the wall clock ends a run whose escalation never answers', async ({ client, site }) => {
  const caller = { escalations: 'stdin' } as const;
  const result = await client.call('run', {
    goal: 'x',
    url: site.page('Hi'),
    decider: 'caller',
    max_wall_s: 1,
    caller,
  });
  expect(result).toMatchObject({ status: 'exhausted', error_code: 'run.max-wall' });
});

for (const [outcome, handler] of [
  ['showed no effect', 'window.sends++'],
  ['took effect', "window.sends++; document.body.append('Sent')"],
]) {
  test(`a commit that ${outcome} is not repeated`, async ({ jevw, site, folder, devtools }) => {
    const url = site.page(
      `<script>window.sends = 0</script><button onclick="${handler}">Send</button>`,
    );
    const decider = scriptedDecider(folder, [['CLICK', 'Send']]);
    const { json } = await jevw(run(url, 'send the report', '--max-cycles', '3', ...decider.flags));
    expect(json.status).toBe('exhausted');
    expect(await devtools.evaluate(url, 'window.sends')).toBe(1);
  });
}

test('a run stops when its caller goes, and frees its session', async ({
  client,
  site,
  chrome,
}) => {
  const leaver = await connect(chrome.home);
  const params = {
    goal: 'x',
    url: site.page('Hi'),
    session: 'left',
    decider: 'caller',
    caller: { escalations: 'stdin' },
  } as const;
  await leaver
    .call('run', params, (event) => event.type === 'run' && event.run.question && leaver.close())
    .catch(() => {});
  const text = () =>
    client.call('snapshot', { session: 'left' }).then(
      (page) => page.text,
      (error) => error.code,
    );
  await expect.poll(text).toBe('Hi');
});

test('an unknown site is an argument error', async ({ jevw, site }) => {
  const { code, stderr } = await jevw(run(site.page('Hi'), 'x', '--site', 'gitlub'));
  expect([code, site.requests]).toEqual([2, []]);
  expect(stderr).toContain('gitlub');
});

test('an expectation that held all along does not excuse a click that could not be made', async ({
  site,
  client,
}) => {
  const url = site.page('<p>Saved</p><button>Edit</button>');
  const { status } = await client.call('run', { url, goal: 'click Archive', expect: ['Saved'] });
  expect(status).toBe('blocked');
});

test('an error that a timer draws a while after a commit refuses DONE', async ({
  site,
  client,
}) => {
  const url =
    site.page(`<button onclick="this.className = 'sent'; setTimeout(() => { out.hidden = false; }, 1200)">Save</button>
    <p id=out role=alert hidden>Error: it could not be saved</p>`);
  expect((await client.call('run', { url, goal: 'click Save' })).status).toBe('blocked');
});
