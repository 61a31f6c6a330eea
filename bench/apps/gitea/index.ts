import { join } from 'node:path';
import { CACHED_GITEA, serveGitea } from '../../../e2e/support/gitea';
import type { App, Running } from '../app';
import { replaceWithCopy } from '../files';
import { installConda, installDebian } from '../install';
import { copyDatabase } from '../sqlite';
import { readFacts } from './facts';
import { goals } from './goals';
import { seed } from './seed';

async function start(folder: string): Promise<Running> {
  const gitea = await serveGitea(CACHED_GITEA, folder);
  const database = join(folder, 'data/gitea.db');
  const repositories = join(folder, 'data/gitea-repositories');
  try {
    await seed(gitea.api);
    await copyDatabase(database, join(folder, 'seed.db'));
    await replaceWithCopy(repositories, join(folder, 'seed'));
  } catch (error) {
    await gitea.stop();
    throw error;
  }
  return {
    url: gitea.url,
    async signIn(page) {
      await page.goto(gitea.url('/user/login'));
      await page.getByLabel('Username or Email Address').fill(gitea.username);
      await page.getByLabel('Password').fill(gitea.password);
      await page.getByRole('button', { name: 'Sign In', exact: true }).click();
      await page.waitForURL(gitea.url());
    },
    async reset() {
      await copyDatabase(join(folder, 'seed.db'), database);
      await replaceWithCopy(join(folder, 'seed'), repositories);
    },
    facts: () => readFacts(database, repositories),
    stop: gitea.stop,
  };
}

export const app: App = {
  name: 'gitea',
  async install() {
    await installDebian('sqlite3');
    await installConda('gitea', 'gitea=1.25.5');
  },
  start,
  goals,
  pages: [
    { name: 'dashboard', at: '/' },
    { name: 'repository', at: '/tester/field-notes' },
    { name: 'issues', at: '/tester/field-notes/issues' },
    { name: 'issue', at: '/tester/field-notes/issues/4' },
    {
      name: 'new issue, with its labels open',
      at: '/tester/field-notes/issues/new',
      prepare: (page) =>
        page.locator('.issue-content-right').getByText('Labels', { exact: true }).click(),
    },
    {
      name: 'file editor',
      at: '/tester/field-notes/_edit/main/README.md',
      prepare: (page) => page.locator('.monaco-editor .view-line').first().waitFor(),
    },
    { name: 'settings', at: '/tester/field-notes/settings' },
  ],
};
