import { expect, test } from 'vitest';
import { sourceOf, tokenise } from '../../language/tokens';
import { restated } from '../restate';

const restate = (goal: string) => sourceOf(restated(tokenise(goal)));

test.each([
  ['The wifi issue is resolved', 'mark the wifi issue as resolved'],
  ["Ann's phone is now 555", "change Ann's phone to 555"],
  ['I want "Say no" archived', 'archive "Say no"'],
  ['The Alpha project is over, so archive it', 'archive the Alpha project'],
  ['Make a folder for Travel', 'create a folder named Travel'],
])('%s', (goal, command) => {
  expect(restate(goal)).toBe(command);
});

test.each([
  'The wifi issue is resolved?',
  'The wifi issue is not resolved',
  'Check the order is paid',
  'Name is Ann, save it',
  'New password: abc',
  'Create a ticket for Bob',
  'put Ann in the Name field',
  'I no longer need the Holiday shelf',
])('%s is left as it is', (goal) => {
  expect(restate(goal)).toBe(goal);
});
