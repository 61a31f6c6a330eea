// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are texts to type.
import { expect, test } from 'vitest';
import { unknownInGoal, unknownInText } from '../variables';

test.each([
  ['type {PASSWORD} in Name', 'PASSWORD'],
  ['type "{PASSWORD}" in Name', 'PASSWORD'],
  ['open invoice-{first-id}', 'first-id'],
  ['type "Dear {Who}" in Notes', 'Who'],
  ['type {who} in Name', undefined],
  ['type "Dear {NAME}, hello" in Notes', undefined],
  ['type {"a": {"b": 1}} in Body', undefined],
  ['type `if (a) {b}` in Code', undefined],
  ['type {{user}} ${HOME} \\frac{a} a{2} {} in Notes', undefined],
])('in %s the unknown variable is %s', (goal, name) => {
  expect(unknownInGoal(goal, ['who'])).toBe(name);
});

test('braces in a text to type are text, unless they are all of it', () => {
  expect(unknownInText('print(f"{TOTAL}")', [])).toBeUndefined();
  expect(unknownInText('{TOTAL}', [])).toBe('TOTAL');
});
