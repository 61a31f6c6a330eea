import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { localDecider } from '../../decide/local';
import { forgetSites, loadSites } from '../../flows/sites/store';
import { page, row, task } from '../../plan/__tests__/pages';
import { NO_SITE_RULES } from '../../protocol/sites';
import { withMemory } from '../runs/with-memory';

const SITE = 'http://a.test';
const GOAL = 'Create a label called Urgent';

const at = (path: string, links: Record<string, string> = {}, rows = []) =>
  page(rows, {
    url: SITE + path,
    links: Object.entries(links).map(([name, to]) => ({ name, url: SITE + to })),
  });
const HOME = at('/', { Administration: '/admin' });
const ADMIN = at('/admin', { 'New label': '/admin/labels/new', Mail: '/admin/mail' });

/** Where a run that begins on this page goes first. */
async function firstLook(observation, { goal = GOAL, incognito = false, never = [] } = {}) {
  const session = { isIncognito: async () => incognito, rules: { ...NO_SITE_RULES, never } };
  const situation = { task: task(goal), observation, steps: [] };
  const verdict = await withMemory(localDecider, session).decide(situation, AbortSignal.any([]));
  return verdict.kind === 'decision' ? verdict.decision.value?.replace(SITE, '') : undefined;
}

beforeEach(() => forgetSites(() => true));

test('nothing is learnt in an incognito tab or on a barred site', async () => {
  await firstLook(ADMIN, { incognito: true });
  await firstLook(ADMIN, { never: ['a.test'] });
  expect(await loadSites()).toEqual([]);
});

test('nothing is recalled in an incognito tab', async () => {
  await firstLook(ADMIN);
  expect(await firstLook(HOME)).toBe('/admin/labels/new');
  expect(await firstLook(HOME, { incognito: true })).toBe('/admin');
});

test('a page to which no link leads from here is not recalled', async () => {
  await firstLook(ADMIN);
  expect(await firstLook(at('/', { Settings: '/settings' }))).toBe('/settings');
});

test("the project's own settings are looked at before the site's form", async () => {
  await firstLook(ADMIN);
  const project = at('/projects/oak', { Admin: '/admin', Settings: '/projects/oak/settings' });
  expect(await firstLook(project)).toBe('/projects/oak/settings');
});

test('an untried link that is likelier goes before a common label, but not before a distinct one', async () => {
  const home = at('/', { Settings: '/settings', Profile: '/ann' });
  await firstLook(at('/settings', {}, [row('textbox', 'Email'), row('textbox', 'Full name')]));
  expect(await firstLook(home, { goal: 'Change my email to ann@a.test' })).toBe('/ann');
  expect(await firstLook(home, { goal: 'Change my full name to Ann' })).toBe('/settings');
});

test('a setting that two remembered pages have alike is left to exploring', async () => {
  const goal = 'Change the sender name to Robot';
  const form = [row('textbox', 'Sender name')];
  await firstLook(at('/admin', { Mail: '/admin/mail', Alerts: '/admin/alerts' }));
  await firstLook(at('/admin/mail', {}, form));
  expect(await firstLook(HOME, { goal })).toBe('/admin/mail');
  await firstLook(at('/admin/alerts', {}, form));
  expect(await firstLook(HOME, { goal })).toBe('/admin');
});
