import { expect, test } from 'vitest';
import { RESTATEMENTS } from '../../language/lexicons/en-restatements';
import { sourceOf, tokenise } from '../../language/tokens';
import { restated } from '../restate';

const restate = (goal: string) => restated(tokenise(goal)).map(sourceOf).join(' | ');

test.each([
  ['The wifi issue is resolved', 'mark the wifi issue as resolved'],
  ["Ann's phone is now 555", "change Ann's phone to 555"],
  ['I want "Say no" archived', 'archive "Say no"'],
  ['Ann has a new desk phone, it is 555', 'change the desk phone of Ann to 555'],
  ['The phone for Ann is wrong, it should be 555', 'change the phone for Ann to 555'],
  ['Make Work my default list', 'change my default list to Work'],
  ['Make the priority High', 'change the priority to High | Make the priority High'],
  ['Use Ann as the username', 'Use Ann as the username | change the username to Ann'],
  ['Spin up a database named shop', 'create a database named shop'],
  ['Make a folder and call it Jam', 'create a folder named \uE000Jam\uE001'],
  ['Can I get a label called Jam?', 'create a label named Jam'],
  ['I want 25 entries per page', 'set the entries per page to 25'],
  ['Give ann admin rights', 'make ann a admin'],
  ['Hand order 12 over to Ann', 'Hand order 12 to Ann'],
  ['Ann is the new owner of Jam', 'change the owner of Jam to Ann'],
  ["Ann's new phone is 555", "change Ann's phone to 555"],
  ['The site title should be Desk', 'change the site title to Desk'],
  ['Use Oslo as my time zone', 'change my time zone to Oslo'],
  ['Replace the title of Jam with "Leak"', 'change the title of Jam to "Leak"'],
  ['Make Ann a member of the Hall group', 'add Ann to the Hall group'],
  ['Put the printer ticket on hold', 'mark the printer ticket as on hold'],
  ['Let Ann take care of the printer ticket', 'assign the printer ticket to Ann'],
  ['Register ann@example.test as a user', 'create a user with email ann@example.test'],
  ['We have 40 of Stew in stock', 'change the stock of Stew to 40'],
  ['Add version 3.0', 'create a version 3.0'],
  ['Complete the task Sweep', 'finish the task Sweep'],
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
  'Add a comment: thanks',
  'We sold 3 of Stew from stock',
  'Replace the text with "Closed"',
  'Send the report to Ann',
  'Ann has a new phone, it is broken',
  'Ann has a different email, ann@example.com bounced',
  'Ann never changed her phone to 555',
  "Ann's phone is wrong, Bob has it",
  'The price of Stew is too high, it is 12',
  'Jam is misspelled, I noticed',
  'Jam should not have been moved to Hall',
  'Jam is due in June, archive it',
  'Make Hall my default queue tomorrow',
  'Ann has a new phone, it is 555 from tomorrow',
  'Make the folder Travel',
  'Change the title of Jam: Make it shorter',
  'Join a group called Jam',
  'Add a van, named Red',
  'Add a product: price 12',
  'Complete the Billing form',
  'Add folder Jam to Travel',
  'Create a contact: name Ann, email ann@example.test',
  'put Ann in the Name field',
  'I no longer need the Holiday shelf',
])('%s is left as it is', (goal) => {
  expect(restate(goal)).toBe(goal);
});

test('a command uses only the slots of its pattern', () => {
  const slotsIn = (text = '') => text.match(/\b(?!URL)[A-Z]+\b/g) ?? [];
  for (const [pattern, commands] of RESTATEMENTS.split('\n').map((rule) => rule.split(' > '))) {
    expect(slotsIn(pattern), pattern).toEqual(expect.arrayContaining(slotsIn(commands)));
  }
});
