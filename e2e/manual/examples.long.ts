/** Runs the examples that open the manual's pages, and prints what they print. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordFlow } from '../flows/support/recording';
import { expect, test } from '../perplexity/support/fixture';

async function shown<T extends { stdout: string; stderr: string }>(running: Promise<T>) {
  const result = await running;
  console.log(result.stderr + result.stdout);
  return result;
}

test('a goal, a list, a question and rows, on Gitea', async ({
  gitea,
  jevw,
  client,
  attached,
  folder,
}) => {
  const inFolder = (...args: string[]) => shown(jevw(args, { cwd: folder }));
  const repository = '/repos/tester/shop';
  await gitea.api('/user/repos', { name: 'shop', auto_init: true });
  for (let number = 1; number <= 44; number++) {
    await gitea.api(`${repository}/issues`, { title: `Check shelf ${number}` });
  }
  await gitea.api(`${repository}/issues`, { title: 'Door sticks' });
  const signIn = 'sign in as tester with password {PASSWORD}';
  await jevw(['run', '--url', gitea.url('/user/login'), '--goal', signIn, '--secret', 'PASSWORD'], {
    env: { PASSWORD: gitea.password },
  });
  const issues = gitea.url('/tester/shop/issues');

  await inFolder('extract', '--url', issues, '--all-pages', '--fields', 'title,link');
  await inFolder('extract', '--url', issues, '--all-pages', '--out', 'issues.csv');
  expect(readFileSync(join(folder, 'issues.csv'), 'utf8').trim().split('\n')).toHaveLength(46);
  const asked = await inFolder('run', '--url', issues, '--goal', 'How many issues are open?');
  expect(asked.json.answer).toBe('45');

  await inFolder(
    'run',
    '--url',
    issues,
    '--goal',
    'comment "Oiled the hinge" on the issue Door sticks',
  );
  expect(await gitea.api(`${repository}/issues/45/comments`)).toMatchObject([
    { body: 'Oiled the hinge' },
  ]);

  const start = { url: gitea.url('/tester/shop/milestones/new'), name: 'Add a milestone' };
  const recorded = await recordFlow({ client, context: attached }, start, async (hands) => {
    await hands.type(hands.page.locator('[name=title]'), 'Spring sale');
    await hands.click(hands.page.getByRole('button', { name: 'Create Milestone' }));
    await hands.page.waitForURL('**/milestones');
  });
  console.log(JSON.stringify(recorded));
  writeFileSync(join(folder, 'plan.csv'), 'Title\nSummer sale\nStocktaking\nNew till\n');
  const enter = () => inFolder('flows', 'run', start.name, '--rows', 'plan.csv');
  expect((await enter()).json).toMatchObject({ done: 3 });
  console.log(readFileSync(join(folder, 'plan.results.csv'), 'utf8'));
  expect((await enter()).json).toMatchObject({ done: 0, skipped: 3 });
  expect(await gitea.api(`${repository}/milestones`)).toHaveLength(4);
});

test('research, on the stand-in for Perplexity', async ({ cli }) => {
  await shown(cli.run(['search', 'How do heat pumps work below freezing?']));
  cli.write('questions.csv', 'Question\nHow loud are heat pumps?\nWhat do they cost to run?\n');
  await shown(cli.run(['batch', '-i', 'questions.csv', '-o', 'answers.xlsx']));
  await shown(cli.run(['aggregate', 'answers.xlsx', '-o', 'report.html']));
  expect(cli.text('report.html')).toContain('How loud are heat pumps?');
});

test("an agent's steps, on Gitea", async ({ gitea, jevw }) => {
  await jevw(['open', gitea.url('/user/login')]);
  const steps = (...list: object[]) => ['act', '--diff', '--steps', JSON.stringify(list)];
  const type = (target: string, value: string) => ({ op: 'TYPE_TEXT', target, value });
  const click = (target: string) => ({ op: 'CLICK', target, role: 'button' });
  const name = type('Username or Email Address', gitea.username);
  await jevw(steps(name, type('Password', gitea.password), click('Sign In')));
  await shown(jevw(['open', gitea.url('/user/settings'), '--brief']));
  await shown(jevw(steps(type('Location', 'Porto'), click('Update Profile'))));
  expect((await gitea.api('/user')).location).toBe('Porto');
});
