import { expect, test } from 'vitest';
import { readDecision } from '../run/read-decision';
import { parseTypedDecision } from '../run/typed-decision';

test.each([
  ['3', 'CLICK', 3, null],
  [' Click 12 ', 'CLICK', 12, null],
  ['type 2 10 Downing Street', 'TYPE_TEXT', 2, '10 Downing Street'],
  ['press Enter', 'PRESS', null, 'Enter'],
  ['press 4 Enter', 'PRESS', 4, 'Enter'],
  ['dialog accept:5', 'DIALOG', null, 'accept:5'],
  ['down', 'SCROLL_DOWN', null, null],
  ['stop', 'BLOCKED', null, null],
])('a person types %j', (line, op, target, value) => {
  expect(parseTypedDecision(line)).toEqual({ op, target, value, confidence: 1 });
});

test.each(['', 'click', 'click Save', 'yes', 'type 2x'])('%j is no decision', (line) => {
  expect(parseTypedDecision(line)).toBeUndefined();
});

test("a program's decision may span lines and leave out all but op", () => {
  expect(readDecision('{\n"op": "WAIT"\n}\n').decision).toMatchObject({ op: 'WAIT', target: null });
});

test.each([
  ['', 'nothing'],
  ['Sure!', 'Sure!'],
  ['{"op":"JUMP"}', 'valid "op"'],
])('a program that writes %j is told why it failed', (text, hint) => {
  expect(readDecision(text)).toEqual({ kind: 'failure', message: expect.stringContaining(hint) });
});
