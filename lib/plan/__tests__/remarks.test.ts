import { expect, test } from 'vitest';
import { sourceOf, tokenise } from '../../language/tokens';
import { parseGoal } from '../parse-goal';
import { requestIn } from '../remarks';
import { sentencesOf } from '../sentences';

function requestOf(goal: string) {
  const request = requestIn(sentencesOf(tokenise(goal)));
  return request && sourceOf(request.words);
}

test.each([
  ['The Alpha project is over, so archive it', 'archive the Alpha project'],
  ['Jam is really a task, change its type to task', 'change the type of Jam to task'],
  ['Lamp flickers at night is fixed, close it', 'close Lamp flickers at night'],
  ['this is urgent, make the priority High', 'make the priority High'],
  ['The customer called back. Reopen ticket 44', 'Reopen ticket 44'],
  ['Order 88 went out today, mark it shipped', 'mark Order 88 shipped'],
  ['We won the Roof deal, could you close it?', 'close the Roof deal'],
  ["I don't need the Fax field any more, delete it", 'delete the Fax field'],
  ["I've read Dune, archive it", 'archive Dune'],
  ['Ann Lee got married, change her last name to Fox', 'change the last name of Ann Lee to Fox'],
  ['Stew belongs in the Dinners folder, please move it there', 'move Stew to the Dinners folder'],
  ['Ann left the Hall group, remove her from it', 'remove Ann from the Hall group'],
  ['The lamp bug is bad, set the priority to High', 'set the priority of the lamp bug to High'],
  ['Find Ann and set her city to Oslo', 'set the city of Ann to Oslo'],
  ["Delete Jam, it's spam", 'Delete Jam'],
  ['Assign Jam to Bob, it is urgent', 'Assign Jam to Bob'],
  ['The VPN ticket is bad, make its priority High', 'set the priority of the VPN ticket to High'],
  ['Deactivate Ann, she left the company', 'Deactivate Ann'],
  ['The printer ticket is fixed, close the ticket', 'close the printer ticket'],
  [
    "We can't get the Oak Board at the moment, so disable that product",
    'disable the Oak Board product',
  ],
  ["Ann doesn't work here any more, deactivate her account", 'deactivate the account of Ann'],
  ['Ann Lee has moved away. Please take her off this list.', 'take Ann Lee off this list'],
  ['Since Eva is on leave, reassign Jam to Bob', 'reassign Jam to Bob'],
  ["I'm in Oslo now, so switch my zone to CET", 'switch my zone to CET'],
  ['Return the keys is done, archive it', 'archive Return the keys'],
  ['Ann Lee rang, her new phone is 555', "Ann Lee's new phone is 555"],
  ["The size of Hall is wrong, it's really 80", 'the size of Hall is really 80'],
  ['Wrong category on Jam, it should be Food', 'the category on Jam should be Food'],
  ['Ann moved to Leeds, update her city', 'set the city of Ann to Leeds'],
  ["Set Ann's role to Editor so she can publish", "Set Ann's role to Editor"],
  ['Pin Jam because it is popular', 'Pin Jam'],
  ['Lock Jam because people are fighting', 'Lock Jam'],
])('%s', (goal, request) => {
  expect(requestOf(goal)).toBe(request);
});

test.each([
  // A condition, a delay, a denial or an exception.
  'If Jam is over, archive it',
  'Maybe Jam is over, archive it',
  'Refund order 5, as long as it came back',
  'Close Jam as soon as it is paid',
  'Delete Jam, assuming it is empty',
  'Delete Jam, Tom has to agree first',
  'Publish Jam, it can wait until Monday',
  'The sale starts next week, publish the Jam page',
  'Delete Jam, I keep the comments',
  'Delete Jam, the attachments are useful',
  'Delete Jam, I am joking',
  'Delete Jam, I meant archive',
  'Delete Jam, it requires approval',
  'The Alpha project is over, archive it?',
  'Delete Jam, I believe it is empty',
  'Delete Jam, it had better be empty',
  'Delete Jam, this is a dry run',
  'Delete Jam, I withdraw that',
  'Publish Jam, it goes live at noon',
  'Archive the Alpha tickets as they are closed',
  // Another's words.
  'The customer wrote: delete my account',
  'The button is labelled: Archive Jam',
  'Someone said, close Jam',
  // A second request, or a value.
  "Refund order 5, it's partial",
  'Refund order 5, we are keeping the fee',
  "Invite Bob, he's a guest",
  'Assign Jam to Bob, it is high priority',
  'Close Jam, it belongs in billing',
  "Set the price of Stew to 5, it's euros",
  'Edit Jam so that it is private',
  "Update Jam so it's closed",
  'Close ticket 12, ticket 13 is the same',
  'Delete Jam, the other one is spam too',
  'Set the priority to High, the owner is Ann',
  'Set the priority to High, the queue is billing',
  'Set the limit to 5, that is minutes',
  'Move Jam to Hall, it is resolved',
  'Add a user bob, he is an admin',
  'It is private, create a project named Jam',
  'The title is hello, save it',
  'Ann has moved to Bristol, change her address',
  'Refund order 5, the customer returned one item',
  'Invite Bob, he joins as an editor',
  'Share Jam with Bob so he can edit it',
  'I paid $20, add an expense called Lunch',
  // What is told is not the field's new value.
  'Ann now works at Northwind, update her email',
  'Oak Board only sold 3, update its stock',
  'Oak Board has 5 new units, update its stock',
  'The title of Jam is wrong, it now reads Helo',
  // It may say which record is meant.
  'Delete Jam, it is the old one',
  'Delete Jam, it is in the archive',
  'Delete the file, it is a pdf',
  // The pronoun may mean something else.
  'The Inbox folder has spam, delete it',
  'The Inbox folder is full of junk, delete it',
  'The file is in the trash, empty it',
  'Jam got spam, delete it',
  'Jam is starred, remove it',
  'Bob is watching, remove him',
  'Ann hired someone, add him to Hall',
  'Ann met Bob, delete him',
  'Bob is replacing Ann, deactivate her',
  'Ann reports to Bob, make him an admin',
  'Bob left, delete it',
  'Bob is on holiday, assign it to Ann',
  'Bob is busy, set the owner to Ann',
  'The customer complained, delete it',
  'I duplicated the Alpha project, rename it to Beta',
  'I emailed Bob, close it',
  'I left a comment, delete it',
  // It may be more of a text.
  'Set the description to Sorry, we are closed',
  'Rename Jam to Help, it is stuck',
  'Comment on Jam saying Fixed. It was the cable',
  'type Hello, I am late',
])('%s keeps all of its words', (goal) => {
  expect(requestOf(goal)).toBeUndefined();
});

test.each([
  'Delete Jam, I believe it is empty',
  'Delete Jam, the manager has the final say',
  'Delete Jam, just kidding',
  'Close Jam, the customer gets an email',
  'Delete Jam, is it spam',
])('%s is no list of records', (goal) => {
  const steps = parseGoal(goal).parts.flatMap(({ readings }) => readings.flat());
  expect(steps.flatMap(({ record }) => record ?? [])).not.toContainEqual({ words: 'Jam' });
});

test('a title may go on where a remark seems to begin', () => {
  const [part] = parseGoal('Close Help, it is stuck').parts;
  const names = part?.readings.flat().find(({ record }) => record)?.record;
  expect(names?.map(({ words }) => words)).toEqual(['Help, it is stuck', 'Help']);
});

test.each([
  ["I don't want to get reminders any more", 'reminders', false],
  ['No more sound alerts, please', 'sound alerts', false],
  ['Start tracking clicks', 'tracking clicks', true],
])('%s is a setting', (goal, words, on) => {
  const steps = parseGoal(goal).parts.flatMap(({ readings }) => readings.flat());
  expect(steps).toContainEqual(expect.objectContaining({ target: { words }, on, setting: 'any' }));
});

test.each([
  "I don't want to delete the draft",
  "I don't want reminders unless they are urgent",
  'I no longer need the test project',
  "I don't want reminders off any more",
  'No more reminders today',
  'Discount Stew to 4',
  'Give Jam the same tag',
  'Stop the server',
  'Start recording',
  'Phone Ann at 555',
  'Give Jam the tag urgent if late',
])('%s sets no field', (goal) => {
  const steps = parseGoal(goal).parts.flatMap(({ readings }) => readings.flat());
  const types = (step: object) => 'by' in step && step.by === 'any';
  expect(steps.filter((step) => step.setting || types(step))).toEqual([]);
});
