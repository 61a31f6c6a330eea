import { expect, test } from 'vitest';
import { maskForModel } from '../mask';
import { Scrubber } from '../scrubber';
import { isSecretSite } from '../secret-site';

const SECRET = 'Tr0ub4 d*r&é';

function scrub(data, secrets = { PW: SECRET }) {
  const scrubber = new Scrubber();
  scrubber.learn(secrets);
  return scrubber.scrub(data);
}

test.each([
  SECRET,
  SECRET.toUpperCase(),
  encodeURIComponent(SECRET),
  encodeURIComponent(encodeURIComponent(SECRET)),
  new URLSearchParams({ x: SECRET }).toString().slice(2),
  SECRET.replace('*', '\\*'),
  Buffer.from(SECRET).toString('base64').replace(/=+$/, ''),
])('the echo %s is replaced', (echo) => {
  expect(scrub({ rows: [{ name: `a ${echo} b` }] })).toEqual({ rows: [{ name: 'a {PW} b' }] });
});

test('a secret that was cut short is replaced too', () => {
  expect(scrub('Hello Tr0ub4…')).toBe('Hello {PW}…');
});

test('a secret that is an ordinary word leaves roles and its own placeholder whole', () => {
  expect(scrub({ role: 'link', name: 'link {LINK}' }, { LINK: 'link' })).toEqual({
    role: 'link',
    name: '{LINK} {LINK}',
  });
});

test.each([
  ['https://login.shop.test', true],
  ['https://shop.test', true],
  ['http://shop.test', false],
  ['https://shop.test:8443', false],
  ['https://evilshop.test', false],
  ['https://shop.test.evil.test', false],
  ['null', false],
])('a secret for www.shop.test may go to %s: %s', (origin, allowed) => {
  expect(isSecretSite(origin, 'https://www.shop.test')).toBe(allowed);
});

test.each([
  ['https://a.test/?q=cats&access_token=abc', 'https://a.test/?q=cats&access_token=[masked]'],
  ['https://a.test/reset/9f8e7d6c5b4a39281706f5e4d3', 'https://a.test/reset/[masked]'],
  ['https://ada:pw@a.test/', 'https://[masked]@a.test/'],
  ['Visa 4111 1111 1111 1111 12/29', 'Visa [card] 12/29'],
  ['Amex 378282246310005', 'Amex [card]'],
  ['Order 1234567890123 at https://a.test/the-10-best-things-to-do-in-lisbon', null],
])('a model sees %s as %s', (text, masked) => {
  expect(maskForModel({ text })).toEqual({ text: masked ?? text });
});
