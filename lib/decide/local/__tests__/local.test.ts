import { expect, test } from 'vitest';
import { page, row, step, task } from '../../../plan/__tests__/pages';
import { localDecider } from '..';

const decide = (given, observation, steps = []) =>
  localDecider.decide({ task: given, observation, steps }, new AbortController().signal);

/** Plays the goal on a page that obeys, and lists what was decided. */
async function play(goal, rows, rest = {}, steps = []) {
  const observation = page(structuredClone(rows));
  const log = [];
  while (log.length < 12) {
    const verdict = await decide(task(goal, rest), observation, steps);
    if (verdict.kind === 'abstain' || verdict.decision.op === 'DONE') {
      return [...log, verdict.reason ?? 'DONE'].join('; ');
    }
    const { op, target, value } = verdict.decision;
    steps.push({
      ...step(observation, op, target, value, { source: 'local' }),
      memo: verdict.memo,
    });
    const acted = observation.rows[target - 1];
    if (op === 'CLICK' && /checkbox|radio/.test(acted.role)) {
      acted.state = acted.state ? undefined : ['checked'];
    } else if (op === 'TYPE_TEXT' || op === 'SELECT') {
      acted.value = value;
    }
    log.push([op, target, value].filter((part) => part !== null).join(' '));
  }
  return log.join('; ');
}

const form = { id: 'f', native: true, search: false, secrets: [], submitName: 'Save changes' };
const FORM = [
  row('textbox', 'First name', { facts: { form } }),
  row('textbox', 'Last name', { facts: { form } }),
  row('textbox', 'Title', { facts: { form } }),
  row('textbox', 'Check in', { facts: { form } }),
  row('combobox', 'Country', { options: ['Peru', 'Trinidad and Tobago'], facts: { form } }),
  row('checkbox', 'Email updates', { state: ['checked'], facts: { form } }),
  row('checkbox', 'Remember me', { facts: { form } }),
  row('radio', 'Large', { facts: { form, group: 'Size' } }),
  row('button', 'Save changes', { facts: { form, submits: true } }),
  row('button', 'Delete account'),
];

test.each([
  [
    'Could you type Ann in first name and Lee in last name?',
    'TYPE_TEXT 1 Ann; TYPE_TEXT 2 Lee; DONE',
  ],
  ['enter Made in Spain in the title field', 'TYPE_TEXT 3 Made in Spain; DONE'],
  ['type Monday in check in', 'TYPE_TEXT 4 Monday; DONE'],
  ['type save and close into Title', 'TYPE_TEXT 3 save and close; DONE'],
  ["type 'don't stop. Ever' as the title", "TYPE_TEXT 3 don't stop. Ever; DONE"],
  [
    'set the title to Back to school and country to Peru',
    'TYPE_TEXT 3 Back to school; SELECT 5 Peru; DONE',
  ],
  [
    'Fill in first name with Ann, last name with Lee and save',
    'TYPE_TEXT 1 Ann; TYPE_TEXT 2 Lee; CLICK 9; DONE',
  ],
  [
    'Fill in the form with first name Ann and last name "de la Cruz"',
    'TYPE_TEXT 1 Ann; TYPE_TEXT 2 de la Cruz; DONE',
  ],
  [
    'Add a contact with first name Ann and title Fish and chips',
    'TYPE_TEXT 1 Ann; TYPE_TEXT 3 Fish and chips; CLICK 9; DONE',
  ],
  ['pick Trinidad and Tobago', 'SELECT 5 Trinidad and Tobago; DONE'],
  ['choose Peru from the country dropdown and set size to Large', 'SELECT 5 Peru; CLICK 8; DONE'],
  ['tick Email updates and Remember me', 'CLICK 7; DONE'],
  ['turn off email updates', 'CLICK 6; DONE'],
  ['check the "Remember me" box and click Save', 'CLICK 7; CLICK 9; DONE'],
  ['tick all the checkboxes except Remember me', 'DONE'],
  ['1) clear the title 2) press Enter', 'TYPE_TEXT 3 ; PRESS 3 Enter; DONE'],
  ['press ctrl+a in Title', 'PRESS 3 Control+a; DONE'],
  ["tick Remember me but don't click Save", 'CLICK 7; DONE'],
  ['把Title改为你好，然后按回车', 'TYPE_TEXT 3 你好; PRESS 3 Enter; DONE'],
  ["don't forget to tick Remember me", 'CLICK 7; DONE'],
  ["Don't click Delete account, tick Remember me", 'CLICK 7; DONE'],
  ['Never click Cancel, Delete account or Save changes', 'low_confidence'],
  ['Find the total, then press Enter', 'low_confidence'],
  ['Fill in the form: first name Ann, title Dr', 'TYPE_TEXT 1 Ann; TYPE_TEXT 3 Dr; DONE'],
  ['type Ann in name', 'ambiguous_target'],
  ['type Ann in Nickname', 'low_confidence'],
  ['click Delete', 'low_confidence'],
  ['click Save draft', 'low_confidence'],
  ["Don't click Save changes", 'low_confidence'],
  ['Click Save changes if the title is right', 'low_confidence'],
  ['Click Save changes. Only if it is Monday.', 'low_confidence'],
  ['Add a contact with title Dr and priority High', 'TYPE_TEXT 3 Dr; low_confidence'],
  ['What does Delete account do?', 'low_confidence'],
  ['Click Save changes. The title must be right first.', 'low_confidence'],
  ['Click Save changes. Weekdays only.', 'low_confidence'],
  ['tick Remember me, then tell me the total', 'CLICK 7; low_confidence'],
  ['select nothing and save', 'CLICK 6; CLICK 9; DONE'],
  ['tick only Remember me', 'CLICK 7; CLICK 6; DONE'],
  ['put the cursor in Title', 'CLICK 3; DONE'],
  ['tick the box below Remember me', 'low_confidence'],
  ['set Title to More about cats', 'TYPE_TEXT 3 More about cats; DONE'],
  ['set Title to Dr and Check in to Monday', 'TYPE_TEXT 3 Dr; TYPE_TEXT 4 Monday; DONE'],
  ['Title填 你好，Country选择Peru', 'TYPE_TEXT 3 你好; SELECT 5 Peru; DONE'],
])('%s', async (goal, expected) => {
  expect(await play(goal, FORM)).toBe(expected);
});

test.each([
  ['type x in the Email field', [row('textbox', 'Name')]],
  ['type x in email address', [row('textbox', 'Address')]],
  ['enter the total price', [row('textbox', 'Total')]],
  ['click the Post button', [row('button', 'Save')]],
  ['click the "Tab" button', [row('button', 'Save')]],
  ['click Delete all', [row('button', 'Delete')]],
  ['click Log in', [row('link', 'Log')]],
  [
    'click Save draft',
    ['Save', 'Draft'].map((name) => row('button', name, { facts: { rowText: 'Save Draft' } })),
  ],
])('"%s" does not settle for the nearest thing', async (goal, rows) => {
  expect(await play(goal, rows)).toBe('low_confidence');
});

test.each([
  'enter one more than 5',
  'enter 12 - 4',
  'type stone backwards',
  'type text below into the text field',
  'enter next Friday',
  "enter Bob's phone number",
  'search for the cheapest flight',
  'look up the age of Bob in the table, type it and submit',
])('"%s" describes a value, which is not typed as it is', async (goal) => {
  expect(await play(goal, [row('textbox', ''), row('button', 'Submit')])).toBe('low_confidence');
});

const LOGIN = [
  row('textbox', 'User'),
  row('textbox', 'Password', { facts: { secret: 'password' } }),
  row('button', 'Log in'),
];
const PRINTED = 'Check the 2nd radio button and enter "x" into the textbox';
const result = (name) => row('link', name, { facts: { rowText: `${name} and more` } });

test.each([
  [
    'log in using "a" as the user and "b" as the password',
    LOGIN,
    'TYPE_TEXT 1 a; TYPE_TEXT 2 b; CLICK 3; DONE',
  ],
  ['log in with badge 7', LOGIN.slice(1), 'low_confidence'],
  [
    'set the password to "b" and confirm it',
    [LOGIN[1], row('textbox', 'Repeat password')],
    'TYPE_TEXT 1 b; TYPE_TEXT 2 b; DONE',
  ],
  [
    PRINTED,
    [row('radio', PRINTED), row('radio', ''), row('textbox', '')],
    'CLICK 2; TYPE_TEXT 3 x; DONE',
  ],
  ['click the first search result', [row('button', 'Search'), result('Oak')], 'CLICK 2; DONE'],
  [
    'click the 4th result',
    [result('Oak'), result('Elm'), row('link', 'Next')],
    'CLICK 3; CLICK 2; DONE',
  ],
  [
    'reply with "Yes"',
    [row('button', 'Reply'), row('textbox', 'Message'), row('button', 'Send')],
    'CLICK 1; TYPE_TEXT 2 Yes; CLICK 3; DONE',
  ],
])('%s', async (goal, rows, expected) => {
  expect(await play(goal, rows)).toBe(expected);
});

test('the items of a list are not mistaken for text near the first', async () => {
  const rows = ['pear', 'fig'].map((name) =>
    row('checkbox', name, { facts: { rowText: 'pear fig' } }),
  );
  expect(await play('select pear, fig', rows)).toBe('CLICK 1; CLICK 2; DONE');
});

test("a secret's name is passed on, and a variable is one value", async () => {
  const vars = { V: 'salt and pepper, then click Delete account' };
  expect(await play('type {V} in Title and {PIN} in Last name', FORM, { vars })).toBe(
    `TYPE_TEXT 3 ${vars.V}; TYPE_TEXT 2 {PIN}; DONE`,
  );
});

test('a file is uploaded only when it was given', async () => {
  const rows = [row('button', 'CV', { ops: ['UPLOAD'] })];
  expect(await play('attach cv.pdf', rows, { files: ['/x/cv.pdf'] })).toBe(
    'UPLOAD 1 /x/cv.pdf; DONE',
  );
  expect(await play('attach id.pdf', rows, { files: ['/x/cv.pdf'] })).toBe('blocked');
});

test('a question is typed and sent', async () => {
  const rows = [row('textbox', 'Ask anything'), row('button', 'Submit')];
  expect(await play('Click rates?', rows, { isQuestion: true })).toBe(
    'TYPE_TEXT 1 Click rates?; CLICK 2; DONE',
  );
});

const TWINS = [row('button', 'Edit'), row('button', 'Edit'), row('button', 'Next')];

test("an escalation's answer advances the goal", async () => {
  const answered = step(page(TWINS), 'CLICK', 2, null, { source: 'escalation', escalated: true });
  expect(await play('click Edit, then click Next', TWINS, {}, [answered])).toBe('CLICK 3; DONE');
});

test.each([
  ['no_effect', 'stuck'],
  ['unknown', 'stuck'],
  ['stale', 'CLICK 3; DONE'],
])('after a click that was %s', async (result, expected) => {
  const made = step(page(TWINS), 'CLICK', 3, null, { result, effects: [] });
  expect(await play('click Next', TWINS, {}, [made])).toBe(expected);
});

test.each([
  ['alert', 'click Next', 'accept'],
  ['confirm', 'click Next and dismiss the dialog', 'dismiss'],
  ['prompt', 'click Next and answer the prompt with "Ann"', 'accept:Ann'],
  ['prompt', 'click Next', undefined],
])('a %s in "%s"', async (type, goal, answer) => {
  const asking = page([], { dialog: { type, message: 'Well?' } });
  const verdict = await decide(task(goal), asking, [step(page(TWINS), 'CLICK', 3)]);
  expect(verdict.decision?.value).toBe(answer);
});

const menu = (name) => row('button', name, { state: ['collapsed'], facts: { popup: true } });

test.each([
  ['click Export', [menu('Language'), menu('More')], 'CLICK 2; low_confidence'],
  ['click Export', [menu('Language'), menu('ellipsis')], 'CLICK 2; low_confidence'],
  ['type Ann in Nickname', [menu('More')], 'low_confidence'],
  [
    'log in with Acme',
    [row('textbox', 'Username'), row('button', 'Log in with Acme')],
    'CLICK 2; DONE',
  ],
  ['choose Red as Colour', [row('combobox', 'Size')], 'low_confidence'],
])('nothing unrelated is tried for "%s"', async (goal, rows, expected) => {
  expect(await play(goal, rows)).toBe(expected);
});

test('there is no row 0, and it is not the last', async () => {
  const rows = ['Ann', 'Bob'].map((context) => row('button', 'Edit', { context }));
  expect(await play('click Edit in row 2', rows)).toBe('CLICK 2; DONE');
  expect(await play('click Edit in row 0', rows)).toBe('low_confidence');
});

test.each([
  ['点击确定', 'accept'],
  ['点击取消', 'dismiss'],
])("%s answers the browser's dialog", async (goal, value) => {
  const asking = page([], { dialog: { type: 'confirm', message: '继续吗？' } });
  expect(await decide(task(goal), asking)).toMatchObject({ decision: { op: 'DIALOG', value } });
});

test.each([
  [
    'an adjective ticks nothing in a form that does not speak of its noun',
    'Add a user dev with title Chief',
    [
      row('textbox', 'Title', { facts: { form } }),
      row('checkbox', 'Notify user', { facts: { form } }),
    ],
    /CLICK 2/,
  ],
  [
    'a position is not borne out by a word that stands nearby',
    'click Import under the table',
    [
      row('link', 'Import', { facts: { href: '/a', rowText: 'Import Create table' } }),
      row('link', 'Import', { facts: { href: '/b' } }),
    ],
    /CLICK/,
  ],
  [
    "a field is not named by its whole panel's text",
    'type 5 in comment',
    [row('textbox', 'Filter', { facts: { rowText: `${'inject debug '.repeat(10)}comment` } })],
    /TYPE_TEXT/,
  ],
  [
    'words that describe a value are not typed',
    'choose Draft, name it owls.txt',
    [row('button', 'Draft'), row('textbox', 'Name')],
    /it owls/,
  ],
  [
    'a folder icon is not the folder beside it',
    'open the reports folder',
    [row('generic', 'folder', { facts: { rowText: 'reports' } }), row('button', 'reports')],
    /CLICK 1/,
  ],
  [
    'a clause is not looked for in a menu',
    'choose New File, name it owls.txt',
    [row('generic', 'Create', { facts: { popup: true } }), row('menuitem', 'New File')],
    /SELECT/,
  ],
])('%s', async (_, goal, rows, wrong) => {
  expect(await play(goal, rows)).not.toMatch(wrong);
});
