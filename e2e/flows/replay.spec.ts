import { expect, test } from '../support/fixtures';
import { button, DECOY, FIELD, run, teach, trip, UNAIDED } from './support/lessons';

test('a Gitea task taught once replays with other values, on a page that has changed', {
  tag: '@slow',
}, async ({ client, gitea, attached }) => {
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
  await attached.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => {
      const buttons = [...document.querySelectorAll('#new-issue button')];
      const create = buttons.find(({ textContent }) => textContent.includes('Create Issue'));
      if (create) {
        document.querySelector('footer').append(create.cloneNode(true));
        create.closest('.segment').prepend(create.parentElement);
        create.id = 'moved';
      }
    }),
  );
  expect(await run(client, { ...task, vars: { title: 'Moved' } })).toMatchObject(UNAIDED);
  await attached.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => document.querySelector('#moved')?.remove()),
  );
  expect(await run(client, { ...task, vars: { title: 'Gone' } })).toMatchObject({
    status: 'blocked',
    sources: ['replay', 'caller', 'escalation'],
  });
  const issues = await gitea.api(`/repos/${gitea.username}/notes/issues`);
  expect(issues.map(({ title }) => title).sort()).toEqual([
    'Crash on start',
    'Moved',
    'Typo in the manual',
  ]);
  const { flows } = await client.call('flows', {});
  const stored = await Promise.all(flows.map(({ id }) => client.call('flow', { id })));
  expect(JSON.stringify(stored)).not.toContain(gitea.password);
});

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

test('a value picks its own cell, and only the taught dialog is accepted', async ({
  client,
  site,
}) => {
  const members = (question, ...names) =>
    site.page(`<script>
      const promote = (name) => confirm(${question}) && (report(name), document.body.append('Stored'));
    </script><table>${names.map((name) => `<tr><td>${name}<td>${name === 'Cy' ? 'Bob' : 'no manager'}<td><button onclick="promote('${name}')">Promote</button>`).join('')}</table>`);
  const asksByName = "'Promote ' + name + '?'";
  const url = members(asksByName, 'Ann', 'Cy');
  const task = (who) => ({ url, goal: 'Promote {who}', vars: { who }, expect: ['Stored'] });
  await run(client, task('Ann'), [['CLICK', /Ann/], ['DIALOG', null, 'accept'], ['DONE']]);

  members(asksByName, 'Bob Smith', 'Cy', 'Bob');
  expect(await run(client, task('Bob'))).toMatchObject(UNAIDED);
  members("'Promote the whole team?'", 'Bob');
  const declined = await run(client, task('Bob'), [['DIALOG', null, 'dismiss']]);
  expect(declined.sources.slice(0, 2)).toEqual(['replay', 'caller']);
  await expect.poll(() => site.reports).toEqual(['Ann', 'Bob']);
});

test('an option that is chosen already stays chosen', async ({ client, site }) => {
  const labels = (chosen) =>
    site.page(`<ul role=listbox aria-multiselectable=true aria-label=Labels
      onclick="event.target.ariaSelected = event.target.ariaSelected !== 'true'">
      ${['Bug', 'Docs'].map((name) => `<li role=option aria-selected=${name === chosen}>${name}</li>`).join('')}
    </ul><button onclick="report([...document.querySelectorAll('[aria-selected=true]')].map((each) => each.textContent)); this.after('Stored')">Save</button>`);
  const task = { url: labels(), goal: 'choose Bug, then click Save', expect: ['Stored'] };
  await run(client, task, [['CLICK', /^Bug/], ['CLICK', /^Save/], ['DONE']]);
  labels('Bug');
  expect(await run(client, task)).toMatchObject({ ...UNAIDED, sources: ['replay', 'replay'] });
  expect(await run(client, { ...task, decider: 'local', no_replay: true })).toMatchObject(UNAIDED);
  await expect.poll(() => site.reports).toEqual([['Bug'], ['Bug'], ['Bug']]);
});
