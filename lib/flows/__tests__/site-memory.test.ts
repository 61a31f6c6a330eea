import 'fake-indexeddb/auto';
import { beforeEach, expect, test } from 'vitest';
import { page, row } from '../../plan/__tests__/pages';
import { MOST_SECTIONS, MOST_SITES } from '../../protocol/site-memory';
import { fill, isSection, patternOf } from '../sites/address';
import { describePage } from '../sites/describe-page';
import { learn } from '../sites/learn';
import { changeSite, forgetSites, loadSites } from '../sites/store';

const SITE = 'http://a.test';
const NONE = new Set<string>();

const at = (path: string, links: Record<string, string> = {}) =>
  page([], {
    url: SITE + path,
    links: Object.entries(links).map(([name, to]) => ({ name, url: SITE + to })),
  });

beforeEach(() => forgetSites(() => true));

test.each([
  ['/admin/users', '/', '/admin/users'],
  ['/ann/birds/milestones/new', '/ann/birds', '/*/*/milestones/new'],
  ['/ann/order-notes/issues', '/ann/order-notes', '/*/*/issues'],
  ['/projects/budget/settings', '/projects/budget', '/projects/*/settings'],
  ['/index.php?do=admin&id=holiday', '/index.php?id=holiday', '/index.php?do=admin&id=*'],
  ['/#/teams/7/members', '/#/teams/7', '/#/teams/*/members'],
  ['/settings#top', '/', '/settings'],
  ['/labels?sid=abcdefgh', '/?sid=abcdefgh', '/labels?sid=*'],
])('%s, seen from %s, is kept as %s', (link, from, pattern) => {
  expect(patternOf(SITE + link, SITE + from, NONE)).toBe(pattern);
  expect(fill(pattern, SITE + from)).toBe(SITE + link.replace('#top', ''));
});

test.each([
  '/users/bob',
  '/projects/budget',
  '/wiki/Settings_Of_Mine',
  '/issues/7/edit',
  '/james',
  '/labels?sid=abcdefgh',
  '/labels;jsessionid=abcdef',
  '/labels?bobfox',
  '/search?q=invoices',
  '/reports/export.csv',
  '/lang/fr',
  '/*',
])('%s is not kept', (link) => {
  expect(patternOf(SITE + link, `${SITE}/`, NONE)).toBeUndefined();
});

test("a site's own sort of thing is kept once a goal has spoken of it", () => {
  expect(patternOf(`${SITE}/kennels/new`, SITE, NONE)).toBeUndefined();
  expect(patternOf(`${SITE}/kennels/new`, SITE, new Set(['kennel']))).toBe('/kennels/new');
});

test("a record's page is no section, and an open part is not filled from another place", () => {
  expect(['/issues/*', '/*/', '/*?id=*', '/#/runs/*'].filter(isSection)).toEqual([]);
  expect(fill('/projects/*/settings', `${SITE}/users/bob`)).toBeUndefined();
});

test('links that act are not kept, nor are names that may be a record’s', () => {
  const links = { 'Ann Adler': '/profile', 'Issues (12)': '/issues', 'Delete all': '/tasks/all' };
  const { sections } = learn([], { page: at('/notes/7', links), sorts: NONE });
  expect(sections).toEqual([
    { address: '/profile', from: [] },
    { address: '/issues', name: 'Issues', from: [] },
  ]);
});

test('a link that a page has lost is forgotten', () => {
  const visit = (links) => ({ page: at('/admin', links), sorts: NONE });
  const before = learn([], visit({ Users: '/admin/users', Roles: '/admin/roles' })).sections;
  const { sections } = learn(before, visit({ Users: '/admin/users' }));
  expect(sections.map(({ address }) => address).sort()).toEqual(['/admin', '/admin/users']);
});

test('labels that may hold a name or a value are left out', () => {
  const field = (role, name, hints, rest = {}) => row(role, name, { facts: { hints }, ...rest });
  const rows = [
    field('textbox', 'Kennel size *', 'size'),
    field('textbox', 'Quota for Bob', 'quota'),
    field('textbox', "Cleo's share", 'share'),
    field('textbox', 'Mail to ann@a.test', 'mail'),
    field('textbox', 'Alias of rex', 'alias', { value: 'rex' }),
    field('textbox', 'Bob Fox', 'hours'),
    field('textbox', 'Website Relaunch', 'hours'),
    field('checkbox', 'Send a daily digest', 'digest'),
    field('checkbox', 'Priya', 'cc'),
    field('radio', 'Gold', 'tier'),
  ];
  expect(describePage(page(rows)).forms).toEqual([['Kennel size', 'Send a daily digest']]);
});

test('at the cap, links make room before pages that were seen', () => {
  const old = Array.from({ length: MOST_SECTIONS }, (_, n) => ({
    address: `/${n}`,
    from: [],
    page: n === 0 ? { forms: [] } : undefined,
  }));
  const { sections } = learn(old, { page: at('/admin'), sorts: NONE });
  expect(sections).toHaveLength(MOST_SECTIONS);
  expect([0, 1, -1].map((n) => sections.at(n)?.address)).toEqual(['/0', '/2', '/admin']);
});

test('at the cap, a site that was used long ago makes room', async () => {
  const sections = [{ address: '/', from: [] }];
  for (let n = 0; n <= MOST_SITES; n++) {
    await changeSite(`http://${`${n}`.padStart(3, '0')}.test`, () => ({ sections }));
  }
  const origins = (await loadSites()).map(({ origin }) => origin);
  expect([origins.length, origins.at(-1)]).toEqual([MOST_SITES, 'http://001.test']);
});
