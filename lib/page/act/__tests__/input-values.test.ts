import { expect, test } from 'vitest';
import { isKept } from '../kept-text';
import { parseKey } from '../keys';
import { matchLabel } from '../match-label';
import { toPickerValue } from '../picker-values';

test.each([
  ['5551234567', '(555) 123-4567'],
  ['5551234567', '+1 555 123 4567'],
  ['4242424242424242', '4242 4242 4242 4242'],
  ['1250.5', '$1,250.50'],
  ['03252027', '03/25/2027'],
  ['03-25-2027', '03/25/2027'],
  ['sw1a1aa', 'SW1A 1AA'],
  ['', '(___) ___-____'],
  ['a\n\nb', 'a\nb\n'],
])('%j is kept as %j', (typed, held) => expect(isKept(typed, held)).toBe(true));

test.each([
  ['5551234567', '(555) 123-456_'],
  ['1.5', '15'],
  ['1,5', '15'],
  ['-5', '5'],
  ['007', '7'],
  ['1250', '12.50'],
  ['2027-03-25', '20/27/0325'],
  ['Ana Silva', 'AnaSilva'],
  ['Ana', 'AnaAna'],
  ['a\nb', 'a b'],
  ['', 'old'],
])('%j is not kept as %j', (typed, held) => expect(isKept(typed, held)).toBe(false));

test.each([
  ['porto', ['Porto Alegre', 'Porto'], ['Porto']],
  ['Sao Paulo', ['São Paulo', 'São Paulo East'], ['São Paulo']],
  ['Portugal', ['PT - Portugal (+351)', 'Spain'], ['PT - Portugal (+351)']],
  ['Paris', ['Paris, France', 'Paris, Texas'], ['Paris, France', 'Paris, Texas']],
  ['Available', ['Not available'], []],
  ['C++', ['C#', 'C'], []],
  ['1', ['1.5 kg', '-1', '10'], []],
  ['', ['A'], []],
])('%j among %j is %j', (label, options, found) =>
  expect(matchLabel(options, String, label)).toEqual(found),
);

test.each([
  ['date', '25 Mar 2027', '2027-03-25'],
  ['date', '3/25/2027', '2027-03-25'],
  ['date', '2027年3月5日', '2027-03-05'],
  ['date', '03/04/2027', undefined],
  ['date', '2027-02-30', undefined],
  ['time', '12 am', '00:00'],
  ['time', '24:00', undefined],
  ['month', '2027-3', '2027-03'],
  ['month', '03/2027', '2027-03'],
  ['datetime-local', 'March 25, 2027 at 2pm', '2027-03-25T14:00'],
])('a %s field takes %j as %j', (type, text, value) =>
  expect(toPickerValue(type, text)).toBe(value),
);

test('reads keys with their modifiers, and nothing else', () => {
  expect(parseKey('ctrl+A')).toMatchObject({ key: 'a', ctrl: true, shift: false, text: undefined });
  expect(parseKey('Control++')).toMatchObject({ key: '+', ctrl: true });
  expect(parseKey('Shift+Tab')).toMatchObject({ key: 'Tab', shift: true });
  expect(parseKey('Shift+/')).toMatchObject({ key: '?', text: '?' });
  expect(parseKey('space')).toMatchObject({ code: 'Space', text: ' ' });
  for (const chord of ['', 'hello', 'Hyper+a', 'constructor', 'constructor+a']) {
    expect(parseKey(chord)).toBeUndefined();
  }
});
