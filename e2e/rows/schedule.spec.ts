import { connect } from '../../host/connect';
import { startBrowser } from '../support/browser';
import { runCli } from '../support/cli';
import { DevTools } from '../support/devtools';
import { press, review } from '../ui/support/popup-page';
import { missTimes } from './support/miss-times';
import { openFlow } from './support/panel';
import { expect, servePeople, test } from './support/people';

test('missed times run once, and only a change or a failure is told', { tag: '@slow' }, async ({
  site,
  client,
  jevw,
  devtools,
}) => {
  const looks = [{ after: 3, words: 'Number', into: 'number' }];
  const people = await servePeople(site, client, { more: { looks } });
  const schedule = (...flags) => jevw(['flows', 'schedule', people.flow, '--json', ...flags]);
  expect((await schedule('--cron', 'daily')).code).toBe(2);
  const { flow, next_at } = (
    await schedule('--cron', '0 0 1 1 *', '--var', 'name=Ana', '--var', 'city=Porto')
  ).json;
  const alarm = () => devtools.inWorker((name) => chrome.alarms.get(name), `schedule:${flow}`);
  expect((await alarm()).scheduledTime).toBe(Date.parse(next_at));

  let last = { run_id: '' };
  const runDue = async (wake: () => Promise<unknown>) => {
    await devtools.inWorker(missTimes, flow);
    await wake();
    await expect(async () => {
      const now = (await client.call('schedules', {})).schedules.find(
        (each) => each.flow === flow,
      ).last;
      expect([now.run_id === last.run_id, now.status === 'started']).toEqual([false, false]);
      last = now;
    }).toPass({ timeout: 45_000 });
  };
  const ring = () =>
    devtools.inWorker(
      (name) => chrome.alarms.create(name, { when: Date.now() }),
      `schedule:${flow}`,
    );
  const notices = () =>
    devtools.inWorker(async () => Object.keys(await chrome.notifications.getAll()));

  await runDue(ring);
  const quiet = last.run_id;
  await runDue(async () => {
    await devtools.stopWorker();
    await jevw(['tabs']);
  });
  await expect.poll(notices).toContain(last.run_id);
  expect(await notices()).not.toContain(quiet);
  expect((await schedule()).json.schedules).toMatchObject([{ values: { number: 'P-1' }, next_at }]);

  people.isSignedIn = false;
  await runDue(ring);
  expect(last).toMatchObject({ status: 'failed', failure: { error_code: 'run.needs-user' } });
  await expect.poll(notices).toContain(last.run_id);
  expect(people.saved).toEqual(['Ana, Porto', 'Ana, Porto']);
  await schedule('--off');
  expect(await alarm()).toBeUndefined();
});

const YEARLY = { cron: '0 0 1 7 *', vars: { name: 'Ana', city: 'Porto' } };

/** The flow's last scheduled run, once one other than `before` has ended. */
async function endedRun(client, flow: string, before?: { run_id: string }) {
  const last = async () =>
    (await client.call('schedules', {})).schedules.find((each) => each.flow === flow).last;
  const isOver = (run) => Boolean(run) && run.run_id !== before?.run_id && run.status !== 'started';
  await expect.poll(async () => isOver(await last()), { timeout: 45_000 }).toBe(true);
  return last();
}

test('times missed while the browser was closed run once', { tag: '@slow' }, async ({ site }) => {
  const { home, env, stop } = await startBrowser();
  let client = await connect(home);
  const restart = async () => {
    client.close();
    await runCli(['browser', 'stop'], { env });
    await runCli(['browser', 'start', '--headless'], { env });
    client = await connect(home);
  };
  try {
    const people = await servePeople(site, client);
    const { flow, next_at } = await client.call('schedule', { flow: people.flow, ...YEARLY });
    await new DevTools(home).inWorker(missTimes, flow);
    await restart();
    const last = await endedRun(client, flow);
    expect(last.status).toBe('done');

    await restart();
    const alarm = () =>
      new DevTools(home).inWorker((name) => chrome.alarms.get(name), `schedule:${flow}`);
    await expect.poll(alarm).toMatchObject({ scheduledTime: Date.parse(next_at) });
    expect((await client.call('schedules', {})).schedules).toMatchObject([{ last, next_at }]);
    expect(people.saved).toEqual(['Ana, Porto']);
  } finally {
    client.close();
    await stop();
  }
});

test('an irreversible step waits for the user at each time', { tag: '@slow' }, async ({
  site,
  client,
  jevw,
  devtools,
}) => {
  const people = await servePeople(site, client, { button: 'Pay now' });
  const { flow } = await client.call('schedule', { flow: people.flow, ...YEARLY });
  const runDue = async (before?) => {
    await devtools.inWorker(missTimes, flow);
    const ring = (name) => chrome.alarms.create(name, { when: Date.now() });
    await devtools.inWorker(ring, `schedule:${flow}`);
    const last = await endedRun(client, flow, before);
    expect(last.failure.error_code).toBe('gate.needs-approval');
    return last;
  };
  const approve = async ({ run_id }) => (await jevw(['resume', run_id, '--yes'])).code;
  const unanswered = await runDue();
  const notices = async () => Object.keys(await chrome.notifications.getAll());
  await expect.poll(() => devtools.inWorker(notices)).toContain(unanswered.run_id);
  const answered = await runDue(unanswered);
  expect(await approve(unanswered)).not.toBe(0);
  expect(people.saved).toEqual([]);
  expect(await approve(answered)).toBe(0);
  expect((await endedRun(client, flow)).status).toBe('done');
  await runDue(answered);
  expect(people.saved).toEqual(['Ana, Porto']);
  await jevw(['flows', 'schedule', flow, '--off']);
});

test('a schedule is set and ended in the panel', async ({ site, client, attached }) => {
  const people = await servePeople(site, client);
  const panel = await openFlow(attached, people.flow);
  const schedules = async () => (await client.call('schedules', {})).schedules;
  const section = panel.getByRole('region', { name: 'Run it at set times' });
  await press(panel, 'Set a schedule');
  await section.getByLabel('How often').selectOption('Every week');
  await section.getByLabel('Day').selectOption('Friday');
  await section.getByLabel('Time', { exact: true }).fill('16:30');
  await section.getByLabel('city at each time').fill('Porto');
  await review(panel, 'schedule-form');
  await press(panel, 'Save the schedule');
  await expect(section).toContainText('Every Friday at 16:30');
  await (process.env.POPUP_SHOTS && review(panel, 'schedule-set'));
  expect(await schedules()).toMatchObject([{ cron: '30 16 * * 5', vars: { city: 'Porto' } }]);
  await press(panel, 'Turn off');
  await expect.poll(schedules).toEqual([]);
});
