import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { checkLinks, mayContact } from '../quality/check-links';
import { assess } from '../quality/quality';

const PUBLIC_BASE = 'https://site.test';
const seen = [];
const server = createServer(({ method, url }, response) => {
  seen.push(`${method} ${url}`);
  const status = { '/gone': 404, '/moved': 302, '/no-head': method === 'HEAD' ? 405 : 200 };
  response.writeHead(status[url] ?? 200, { location: '/followed' }).end();
}).listen(0, '127.0.0.1');
await once(server, 'listening');
const { port } = server.address();
const local = `http://127.0.0.1:${port}`;
const check = (hrefs, base) =>
  checkLinks(
    hrefs.map((href) => ({ text: 'Source', href })),
    base,
    new AbortController().signal,
  );

beforeEach(() => void seen.splice(0));
afterAll(() => void server.close());

test('tells reachable links from broken ones, and follows no redirect', async () => {
  const hrefs = ['/ok', '/gone', '/moved', '/no-head'].map((path) => local + path);
  expect(await check([...hrefs, 'data:text/plain,x'], local)).toEqual({
    total: 5,
    valid: 3,
    broken: 1,
    broken_urls: [{ text: 'Source', href: `${local}/gone`, status: 404 }],
    skipped: 1,
  });
  expect(seen.join()).not.toContain('/followed');
});

test('a public site cannot aim a request at this machine', async () => {
  const hosts = ['127.0.0.1', 'localhost', '2130706433', '[::ffff:127.0.0.1]'];
  const hrefs = hosts.map((host) => `http://${host}:${port}/`);
  expect(await check(hrefs, PUBLIC_BASE)).toMatchObject({ skipped: 4, broken: 0 });
  expect(seen).toEqual([]);
});

test('only public addresses are fit to contact', () => {
  const inside = ['10.1.2.3', '172.16.0.9', '192.168.1.1', '169.254.3.4', '100.64.0.1', '0.0.0.0'];
  const all = [...inside, 'fe80::1', 'fd00::1', '::ffff:10.0.0.1', '::1', '93.184.216.34'];
  expect(all.filter((address) => mayContact(address, PUBLIC_BASE))).toEqual(['93.184.216.34']);
});

const LONG = 'Tea is an infusion of the leaves of one plant. '.repeat(3);

test.each([
  ['', 2, 0, 0, 'poor'],
  [LONG, 2, 0, 100, 'good'],
  [LONG, 2, 1, 100, 'questionable'],
  [LONG, 1, 2, 100, 'poor'],
  ['Yes, in 1999.', 0, 0, 35, 'poor'],
  [`${LONG} In 1999 [wiki](https://a.test).`, 1, 0, 100, 'good'],
  [`${LONG} Perhaps it might, possibly. Who? How? Why? When?`, 1, 0, 65, 'questionable'],
])('scores answer %#', (answer, valid, broken, score, verdict) => {
  const links = { total: valid + broken, valid, broken, broken_urls: [], skipped: 0 };
  expect(assess(answer, links).quality).toMatchObject({
    answer_check: { score, needs_verification: score < 70 },
    verdict,
  });
});
