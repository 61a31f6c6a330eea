import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { serveDokuWiki } from '../../../e2e/support/dokuwiki';
import type { App, Facts, Running } from '../app';
import { recordFacts } from '../facts';
import { fileFacts, replaceWithCopy } from '../files';
import { installDebian } from '../install';
import { goals } from './goals';
import { ACCOUNT, seed } from './seed';

/** Breadcrumbs are off, or each goal would see links to the pages of those before it. */
const SETTINGS = {
  title: 'Office handbook',
  breadcrumbs: 0,
  useacl: 1,
  superuser: '@admin',
  autopasswd: 0,
};
const SEEDED = [
  ...'attic index locks media media_attic media_meta meta pages'.split(' '),
  ...['users.auth.php', 'acl.auth.php', 'local.php'],
];

async function start(folder: string): Promise<Running> {
  const wiki = await serveDokuWiki(folder, SETTINGS, seed);
  const copySeeded = (from: string, to: string) =>
    Promise.all(SEEDED.map((name) => replaceWithCopy(join(from, name), join(to, name))));
  const kept = join(folder, 'seed');
  mkdirSync(kept);
  await copySeeded(folder, kept);
  return {
    // A path here is a page's id and the rest of the query, such as `travel&do=edit`.
    url: wiki.url,
    async signIn(page) {
      await page.goto(wiki.url('start&do=login'));
      await page.getByLabel('Username').fill(ACCOUNT.login);
      await page.getByLabel('Password').fill(ACCOUNT.password);
      await page.getByRole('button', { name: 'Log In' }).click();
      await page.getByRole('link', { name: 'Log Out' }).waitFor();
    },
    async reset() {
      await copySeeded(kept, folder);
      forgetPages(join(folder, 'cache'));
    },
    facts: async () => readFacts(folder),
    stop: wiki.stop,
  };
}

/** Drawn pages and drafts go. Scripts and styles stay, since they are slow to make. */
function forgetPages(cache: string) {
  for (const path of readdirSync(cache, { recursive: true, encoding: 'utf8' })) {
    if (/\.(?!css|js)\w+$/.test(path)) {
      rmSync(join(cache, path), { force: true });
    }
  }
}

function readFacts(folder: string): Facts {
  const read = (name: string) => readFileSync(join(folder, name), 'utf8');
  const lines = (name: string) => read(name).match(/^[^#\n].*/gm) ?? [];
  const users = lines('users.auth.php').map((line) => {
    const [id = '', hash = '', name = '', mail = '', groups = ''] = line.split(':');
    return { id, hash, name, mail, groups };
  });
  // Saving the settings drops `updatecheck`, which is at Debian's default, and adds an empty list.
  const settings = [...read('local.php').matchAll(/^\$conf\['(.+)'\] = '?(.*?)'?;$/gm)]
    .filter(([, name, value]) => !(name === 'updatecheck' && value === '0') && value !== 'array()')
    .map(([, name, value]) => [`setting/${name}`, value]);
  return {
    ...fileFacts('page', join(folder, 'pages')),
    ...fileFacts('media', join(folder, 'media')),
    ...recordFacts('user', users),
    ...Object.fromEntries(settings),
    acl: lines('acl.auth.php').join('\n'),
  };
}

export const app: App = {
  name: 'dokuwiki',
  install: () => installDebian('dokuwiki', 'php-cli', 'php-xml'),
  start,
  goals,
  pages: [
    { name: 'page', at: 'travel' },
    { name: 'editor', at: 'travel&do=edit' },
    { name: 'old revisions', at: 'kitchen&do=revisions' },
    { name: 'search results', at: 'start&do=search&q=limit' },
    { name: 'media manager', at: 'start&do=media&image=floor_plan.pdf' },
    { name: 'user manager', at: 'start&do=admin&page=usermanager' },
    { name: 'sitemap', at: 'start&do=index' },
  ],
};
