import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXTENSION_ID } from '../lib/protocol/identity';
import { expect, test } from './support/fixtures';

/** Runs with `--decider caller`, answering from `script` and then with BLOCKED. */
async function run(client, params, script = []) {
  const sources = [];
  const caller = { escalations: 'program' };
  const answered = new Set();
  const result = await client.call('run', { decider: 'caller', caller, ...params }, (event) => {
    if (event.type === 'receipt') {
      sources[event.receipt.step] = event.receipt.source;
    }
    const question = event.run?.question;
    if (question?.kind !== 'escalation' || answered.has(question.id)) {
      return;
    }
    answered.add(question.id);
    const [op, name, value] = script.shift() ?? ['BLOCKED'];
    const target = name && question.payload.rows.find((row) => name.test(row.name))?.idx;
    const answer = { kind: 'decision', decision: { op, target, value } };
    void client.call('answer', { run_id: event.run.run_id, question_id: question.id, answer });
  });
  return { ...result, sources };
}

const UNAIDED = { status: 'done', turns: { escalations: 0, model_calls: 0 } };

test('a Gitea task taught once replays with other values', async ({ client, gitea }) => {
  const session = 'flow-gitea';
  await gitea.api('/user/repos', { name: 'notes' });
  const signIn = `Sign in as ${gitea.username} with password {PW}`;
  const secrets = { PW: gitea.password };
  await client.call('run', { session, goal: signIn, url: gitea.url('/user/login'), secrets });
  const url = gitea.url(`/${gitea.username}/notes/issues`);
  const task = { session, url, goal: 'Create an issue with title {title}' };
  const taught = await run(client, { ...task, vars: { title: 'Crash on start' } }, [
    ['CLICK', /^New Issue/],
    ['TYPE_TEXT', /^Title/, 'Crash on start'],
    ['CLICK', /^Create Issue/],
    ['DONE'],
  ]);
  expect(taught).toMatchObject({ status: 'done' });
  expect(await run(client, { ...task, vars: { title: 'Typo in the manual' } })).toMatchObject(
    UNAIDED,
  );
  const issues = await gitea.api(`/repos/${gitea.username}/notes/issues`);
  expect(issues.map(({ title }) => title).sort()).toEqual(['Crash on start', 'Typo in the manual']);
  const { flows } = await client.call('flows', {});
  const stored = await Promise.all(flows.map(({ id }) => client.call('flow', { id })));
  expect(JSON.stringify(stored)).not.toContain(gitea.password);
});

const FIELD = '<label>City <input id="city"></label>';
const button = (name) =>
  `<button onclick="report('${name} ' + city.value); this.after('Stored')">${name}</button>`;
const DECOY = `<section><h2>Newsletter</h2><button onclick="report('decoy')">Save</button></section>`;
const trip = (controls) => `<section><h2>Trip</h2>${controls}</section>`;

async function teach(client, site) {
  const url = site.page(trip(FIELD + button('Save')));
  const task = (city) => ({
    url,
    goal: 'Save {city} as the city',
    vars: { city },
    expect: ['Stored'],
  });
  await run(client, task('Oslo'), [['TYPE_TEXT', /City/, 'Oslo'], ['CLICK', /Save/], ['DONE']]);
  const flow = async () => (await client.call('flows', {})).flows.find((each) => each.url === url);
  return { task, flow };
}

test('a flow survives a changed page, never guesses, and is repaired once', async ({
  client,
  site,
}) => {
  const { task, flow } = await teach(client, site);

  site.page(`${DECOY}<button onclick="report('bare')"></button>${trip(button('Save') + FIELD)}`);
  expect(await run(client, task('Rome'))).toMatchObject({
    ...UNAIDED,
    sources: ['replay', 'replay', 'replay'],
  });

  site.page(DECOY + trip(FIELD + button('Save trip')));
  expect(await run(client, task('Bern'))).toMatchObject({ status: 'blocked' });
  const repair = () => [['CLICK', /Save trip/], ['DONE']];
  const unverified = await run(client, { ...task('Riga'), expect: ['Never shown'] }, repair());
  expect([unverified.status, (await flow()).repairs]).toEqual(['blocked', 0]);

  expect((await run(client, task('Kyiv'), repair())).sources).toEqual([
    'replay',
    'caller',
    'caller',
  ]);
  expect(await run(client, task('Lima'))).toMatchObject(UNAIDED);
  expect((await flow()).repairs).toBe(1);
  expect((await run(client, { ...task('Baku'), no_replay: true })).sources).not.toContain('replay');
  await expect
    .poll(() => site.reports)
    .toEqual(['Save Oslo', 'Save Rome', 'Save trip Riga', 'Save trip Kyiv', 'Save trip Lima']);
});

test('a flow is exported, removed, imported and rerun from the popup', async ({
  client,
  site,
  jevw,
  folder,
  attached,
}) => {
  const { flow } = await teach(client, site);
  const { id } = await flow();
  const file = join(folder, 'flow.json');
  writeFileSync(file, `\ufeff${(await jevw(['flows', 'export', id])).stdout}`);
  await jevw(['flows', 'rm', id]);
  expect(await flow()).toBeUndefined();
  expect((await jevw(['flows', 'import', file, '--json'])).json).toEqual({ id });

  const popup = await attached.newPage();
  await popup.goto(`chrome-extension://${EXTENSION_ID}/popup.html`);
  const rerun = popup.getByRole('button', { name: 'Replay: Save Oslo as the city' }).first();
  const leave = popup.getByRole('button', { name: 'New goal' });
  await rerun.or(leave).waitFor();
  if (await leave.isVisible()) {
    await leave.click();
  }
  await rerun.click();
  await expect.poll(() => site.reports).toEqual(['Save Oslo', 'Save Oslo']);
});

test('a flow whose last run left a commit unknown is not replayed', async ({
  client,
  site,
  devtools,
}) => {
  const { task } = await teach(client, site);
  site.serve({ '/hang': () => undefined });
  site.page(trip(`${FIELD}<button onclick="fetch('/hang', { method: 'POST' })">Save</button>`));
  const cut = run(client, task('Bergen'));
  await expect.poll(() => site.requestsTo('/hang')).toHaveLength(1);
  await devtools.stopWorker();
  expect((await cut).status).toBe('blocked');
  expect((await run(client, task('Tromsø'))).sources).not.toContain('replay');
  expect(site.requestsTo('/hang')).toHaveLength(1);
});
