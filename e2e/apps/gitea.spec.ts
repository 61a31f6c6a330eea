import { expect, test } from '../support/fixtures';
import { startGitea } from '../support/gitea';

test('signs in, creates a repository, opens an issue and finds it, with no key', {
  tag: '@slow',
}, async ({ jevw }) => {
  const gitea = await startGitea();
  async function run(goal: string, ...flags: string[]) {
    const args = ['run', '--session', 'gitea', '--goal', goal, ...flags];
    const { json, stderr } = await jevw(args, { env: { PASSWORD: gitea.password } });
    expect(json, stderr).toMatchObject({
      status: 'done',
      turns: { escalations: 0, model_calls: 0 },
    });
    return json;
  }
  try {
    const signIn = `Sign in as ${gitea.username} with password {PASSWORD}`;
    await run(signIn, '--url', gitea.url(), '--secret', 'PASSWORD');

    await run('Create a private repository named field-notes with description Birds and bees');
    expect(await gitea.api('/user/repos')).toMatchObject([
      { name: 'field-notes', description: 'Birds and bees', private: true },
    ]);

    await run('Open an issue with title Crash on start and body "It fails, and then it hangs."');
    const issues = `/repos/${gitea.username}/field-notes/issues`;
    expect(await gitea.api(issues)).toMatchObject([
      { title: 'Crash on start', body: 'It fails, and then it hangs.' },
    ]);

    await gitea.api(issues, { title: 'Typo in the manual' });
    const list = gitea.url(`/${gitea.username}/field-notes/issues`);
    const searched = await run('Search for crash', '--url', list);
    expect(new URL(searched.url).searchParams.get('q')).toBe('crash');
    const opened = await run('Open "Crash on start"');
    expect(opened.url).toBe(`${list}/1`);
    expect(await gitea.api(issues)).toHaveLength(2);
    expect(await gitea.api('/user/repos')).toHaveLength(1);
  } finally {
    await gitea.stop();
  }
});
