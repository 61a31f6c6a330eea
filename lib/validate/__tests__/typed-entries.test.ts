import { expect, test } from 'vitest';
import { NO_SITE_RULES } from '../../protocol/sites';
import { readCount, readShare } from '../number';
import { readAllowedSites, readSite, rulesOf, splitSites } from '../site-list';
import { readWords, splitWords } from '../word-list';

test.each([
  ['a.test, b.test', ['a.test', 'b.test']],
  ['a.test;b.test|c.test，d.test', ['a.test', 'b.test', 'c.test', 'd.test']],
  ['a.test b.test\tlocalhost\r\n\n c.test,', ['a.test', 'b.test', 'localhost', 'c.test']],
  ['- "a.test"\n2. <https://b.test/>', ['a.test', 'b.test']],
  ['https://www.bank.example/', ['bank.example']],
  ['WWW2.Bank.Example.:8443/login?next=1', ['bank.example']],
  ['https://a.test/,b.test', ['a.test', 'b.test']],
  ['https://a.test/x,https://b.test/y, c.test', ['a.test', 'b.test', 'c.test']],
  ['https://maps.test/@52.1,4.3,15z', ['maps.test']],
  ['https://a.test/?to=b.test,c.test,https://d.test', ['a.test']],
  ['*://*.a.test/*, https:/b.test, https//c.test', ['a.test', 'b.test', 'c.test']],
  ['bücher.example [::1]:3000', ['xn--bcher-kva.example', '[::1]']],
  ['www.com', ['www.com']],
])('the sites in %j', (typed, hosts) => {
  const lists = { never: [typed], read_only: [typed], rehearse: [typed] };
  expect(rulesOf({ ...NO_SITE_RULES, ...lists })).toEqual({
    never: hosts,
    only: [],
    read_only: hosts,
    rehearse: hosts,
  });
  expect(splitSites(splitSites(typed).join('\n'))).toEqual(splitSites(typed));
});

test('a list that allows is never widened past its host, and says what it left out', () => {
  expect(readAllowedSites(['https://www.shop.test:80/cart, b.test/'])).toEqual([
    { host: 'www.shop.test', unused: ':80/cart', stillBarred: 'shop.test' },
    { host: 'b.test', unused: '' },
  ]);
});

test.each(['my bank', 'a.test and b.test', '*', 'bank.*', ',', ' '])('%j is no site', (typed) => {
  expect(readSite(typed, 'never')).toBeUndefined();
  expect(() => readAllowedSites([typed])).toThrow(`"${typed}" is not a site`);
});

test.each([
  ['publish, archive', ['publish', 'archive']],
  [
    'publish;archive | send\tpost\r\n\n发布、删除',
    ['publish', 'archive', 'send', 'post', '发布', '删除'],
  ],
  ['publish/archive, N/A', ['publish', 'archive', 'N/A']],
  ['place order, pay 1,000', ['place order', 'pay 1,000']],
  ['send, "Yes, delete", “on/off”', ['send', 'Yes, delete', 'on/off']],
  ['×', ['×']],
])('the words in %j', (typed, words) => {
  expect(readWords([typed])).toEqual(words);
  expect(readWords(splitWords(typed))).toEqual(words);
});

test('numbers are read as people write them', () => {
  const thousand = ['1000', '1,000', '1.000', ' 1 000', '1\u202f000', "1'000", '１０００'];
  expect(thousand.map(readCount)).toEqual(thousand.map(() => 1000));
  expect(['1,000,000', '1,00,000', '1,5'].map(readCount)).toEqual([1_000_000, 100_000, 1.5]);
  expect(['0.7', ',7', '0,700', '70 %'].map(readShare)).toEqual([0.7, 0.7, 0.7, 0.7]);
  expect(['1,0,0', '0x10', '1,000.000', 'many'].map(readCount).every(Number.isNaN)).toBe(true);
  expect(['%', 'high'].map(readShare).every(Number.isNaN)).toBe(true);
});
