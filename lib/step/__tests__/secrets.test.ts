import fc from 'fast-check';
import { expect, test } from 'vitest';
import { echoesOf } from '../../redact/echoes';
import { maskForModel } from '../../redact/mask';
import { Scrubber } from '../../redact/scrubber';
import { isSecretSite } from '../limits';

const SECRET = 'Tr0ub4 d*r&é';

function scrub(data, secrets: Record<string, string> = { PW: SECRET }) {
  const echoes = Object.entries(secrets).flatMap(([name, value]) => echoesOf(name, value));
  return new Scrubber(() => echoes).scrub(data);
}

test.each([
  SECRET,
  SECRET.toUpperCase(),
  encodeURIComponent(SECRET),
  encodeURIComponent(encodeURIComponent(SECRET)),
  new URLSearchParams({ x: SECRET }).toString().slice(2),
  SECRET.replace('*', '\\*'),
  SECRET.normalize('NFD'),
  'Tr0ub4&nbsp;d&ast;r&amp;amp;&eacute;',
  'Ｔｒ０ｕ\u200bb4-dre',
  Buffer.from(SECRET).toString('hex'),
  Buffer.from(SECRET).toString('base64').replace(/=+$/, ''),
])('the echo %s is replaced', (echo) => {
  expect(scrub({ rows: [{ name: `a ${echo} b` }] })).toEqual({ rows: [{ name: 'a {PW} b' }] });
});

test('no regrouping, escaping or Unicode form of a secret survives', () => {
  const hex = (character) => character.codePointAt(0).toString(16);
  const spellings = fc.constantFrom<(character: string) => string>(
    (character) => character,
    (character) => character.toUpperCase(),
    (character) => character.normalize('NFD'),
    (character) => character.replace(/[!-~]/, (c) => String.fromCharCode(c.charCodeAt(0) + 0xfee0)),
    (character) => `&#${character.codePointAt(0)};`,
    (character) => `&amp;#x${hex(character)};`,
    (character) => character.replace(/./gs, (unit) => `\\u${hex(unit).padStart(4, '0')}`),
    (character) => Buffer.from(character).toString('hex').replace(/../g, '%$&'),
  );
  const gaps = fc.constantFrom(
    '',
    '',
    ' ',
    '-',
    '.',
    '/',
    '\n',
    '\u00a0',
    '\u200b',
    '&thinsp;',
    '%20',
  );
  const letters = fc.constantFrom(...'abXZ0179éßøñΣжあ한密𠮷');
  const parts = fc.array(
    fc.tuple(
      letters,
      gaps.filter((gap) => gap.length < 2),
      spellings,
      gaps,
    ),
    { minLength: 6, maxLength: 30 },
  );
  const survives = fc.property(parts, (all) => {
    const secret = all
      .map(([letter, gap]) => letter + gap)
      .join('')
      .trim();
    const echo = all
      .map(([letter, , spell, gap], at) => (at > 0 ? gap : '') + spell(letter))
      .join('');
    expect(scrub(`Shown (${echo}) here`, { PW: secret })).toBe('Shown ({PW}) here');
  });
  fc.assert(survives, { seed: 1, numRuns: 500 });
});

test.each(['a:', 'ab:', 'abc:'])('Base64 of the secret after %s is replaced', (user) => {
  expect(scrub(btoa(`${user}correct horse`), { PW: 'correct horse' })).toMatch(
    /^.{3,8}\{PW\}.{0,4}$/,
  );
});

test('a short secret is not found across words, and data without one is not copied', () => {
  const data = { rows: [{ name: 'Page 1 2 3 4, at 12:34' }] };
  expect(scrub(data, { PIN: '1234' })).toBe(data);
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
