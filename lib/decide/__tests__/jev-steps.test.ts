import { expect, test } from 'vitest';
import { page, row, step } from '../../plan/__tests__/pages';
import { deciderOn, startChat, startJev } from './servers';

const ROWS = [
  row('button', 'Delete account'),
  row('textbox', 'City'),
  row('textbox', 'Password', { facts: { secret: 'password', type: 'password' } }),
  row('combobox', 'Size', { options: ['Small', 'Large'] }),
  row('link', 'Edit', { context: 'Invoice 7' }),
  row('button', 'Next', { state: ['disabled'] }),
  row('button', 'Photo', { ops: ['UPLOAD'] }),
  row('scroller', 'Terms', { ops: ['SCROLL_DOWN'] }),
  row('textbox', 'Day', { facts: { type: 'date' } }),
];
const FORM = page(ROWS, { canGoBack: true, text: 'Order\nVoucher code: XK-4471\nThanks' });
const PROMPT = page([], { dialog: { type: 'prompt', message: 'Name?' } });

async function decide(goal, mind, given = {}, on = FORM) {
  const jev = await startJev(mind);
  const verdict = await deciderOn('auto', { jev: jev.settings })(goal, on, given);
  return { verdict, jev, ...jev.bodies[0] };
}

const typing = (field, text) => ({ action: 'type', type_target: field, 'text*': text });

test.each([
  ['edit it', { action: 'click', click_target: 'Invoice 7' }, ['CLICK', 5, null]],
  [
    'the big one',
    { action: 'select', select_target: 'Size', 'option*': 'Large' },
    ['SELECT', 4, 'Large'],
  ],
  [
    'hit ctrl+k',
    { action: 'press', press_target: 'page', press_key: 'Control+k' },
    ['PRESS', null, 'Control+k'],
  ],
  ['go on', { action: 'press', press_target: 'City', press_key: 'Enter' }, ['PRESS', 2, 'Enter']],
  ['hover over Edit', { action: 'hover', hover_target: 'Edit' }, ['HOVER', 5, null]],
  [
    'double-click Edit',
    { action: 'double_click', double_click_target: 'Edit' },
    ['DOUBLE_CLICK', 5, null],
  ],
  [
    'right-click Edit',
    { action: 'right_click', right_click_target: 'Edit' },
    ['RIGHT_CLICK', 5, null],
  ],
  ['drag it', { action: 'drag', drag_target: 'Edit', drop_target: 'Terms' }, ['DRAG', 5, '8']],
  [
    'add me',
    { action: 'upload', upload_target: 'Photo', upload_file: 'me.png' },
    ['UPLOAD', 7, 'me.png'],
  ],
  ['read on', { action: 'scroll_down', scroll_down_target: 'Terms' }, ['SCROLL_DOWN', 8, null]],
  ['leave', { action: 'back' }, ['BACK', null, null]],
  ['finish', { action: 'escalate', goal_done: 0.9 }, ['DONE', null, null]],
  [
    'I am off to San Sebastián, sort it out',
    typing('City', '"San Sebastián"'),
    ['TYPE_TEXT', 2, 'San Sebastián'],
  ],
  ['我想去北京', typing('City', '"北京"'), ['TYPE_TEXT', 2, '北京']],
  ['redeem the voucher', typing('City', '"XK-4471"'), ['TYPE_TEXT', 2, 'XK-4471']],
  ['get me in', typing('Password', 'secret PW'), ['TYPE_TEXT', 3, '{PW}']],
  ['get me there', typing('City', 'variable town'), ['TYPE_TEXT', 2, 'Porto']],
  ['leave on "3 March 2027"', typing('Day', '"3 March 2027"'), ['TYPE_TEXT', 9, '2027-03-03']],
])('one request decides: %s', async (goal, mind, [op, target, value]) => {
  const given = { files: ['/home/ann/me.png'], secretNames: ['PW'], vars: { town: 'Porto' } };
  const { verdict, jev } = await decide(goal, mind, given);
  expect(verdict).toMatchObject({ decision: { op, target, value }, modelCalls: 1 });
  expect(jev.statuses).toEqual([200]);
  expect(jev.received).not.toContain('/home/ann');
});

test('only what is possible is offered, described, with an escape and nothing risky first', async () => {
  const { questions } = await decide('edit it', {});
  const keys = (id) => Object.keys(questions[id].criteria).join(' ');
  expect(keys('action')).toBe('click type select press scroll_down back wait done escalate');
  expect(keys('click_target')).toBe('e2 e3 e5 e9 none e1');
  expect(keys('type_target')).toBe('e2 e3 e9 none');
  expect(keys('select_target')).toBe('e4 none');
  expect(questions.click_target.criteria.e5).toBe('[5] link "Edit" in "Invoice 7"');
  expect(['goal_done', 'stuck', 'destructive'].map((id) => questions[id].type)).toEqual(
    Array(3).fill('noul'),
  );
});

test('the state is the goal, address, title, rows, five steps and the modal', async () => {
  const steps = Array.from({ length: 7 }, (_, at) =>
    step(FORM, 'TYPE_TEXT', 2, 'x', { value: `v${at}` }),
  );
  const { state } = await decide('go', {}, { steps }, { ...FORM, modal: 'Settings' });
  expect(Object.keys(state)).toEqual(['goal', 'url', 'title', 'rows', 'history', 'modal']);
  expect(state.history).toEqual(
    [2, 3, 4, 5, 6].map((at) => `TYPE_TEXT textbox "City" with "v${at}" -> ok`),
  );
});

test('an open dialog is all that can be answered', async () => {
  const mind = { action: 'accept_dialog', dialog_text: '"Ann"', goal_done: 0.99 };
  const { verdict, questions } = await decide('call it "Ann"', mind, {}, PROMPT);
  expect(Object.keys(questions.action.criteria)).toEqual([
    'dismiss_dialog',
    'accept_dialog',
    'escalate',
  ]);
  expect(verdict.decision).toMatchObject({ op: 'DIALOG', value: 'accept:Ann' });
});

test.each([
  [{ action: 'escalate' }, 'blocked'],
  [{ action: 'click', click_target: 'none' }, 'invalid_target'],
  [typing('City', 'none'), 'low_confidence'],
])('an escape escalates: %j', async (mind, reason) => {
  expect((await decide('write a poem', mind)).verdict).toMatchObject({ kind: 'abstain', reason });
});

test('--text is typed unchanged, and a question whole', async () => {
  const text = ` ${'long '.repeat(500)}`;
  expect((await decide('fill it', typing('City', 'none'), { text })).verdict.decision.value).toBe(
    text,
  );
  const asked = await decide('Why, and how?', typing('City', 'none'), { isQuestion: true });
  expect(asked.verdict.decision.value).toBe('Why, and how?');
});

test('the language model writes what is nowhere to be found, but never a password', async () => {
  const jev = await startJev(typing('City', 'none'), typing('Password', 'none'));
  const chat = await startChat({ text: 'Roses are red' });
  const ask = deciderOn('jev', { jev: jev.settings, llm: chat.settings });
  expect(await ask('write a poem', FORM)).toMatchObject({
    decision: { target: 2, value: 'Roses are red' },
    modelCalls: 2,
  });
  expect(await ask('sign in', FORM)).toMatchObject({ kind: 'abstain', modelCalls: 1 });
  expect(chat.requests).toHaveLength(1);
});

test('a card number or a token is typed whole, though Jev sees no part of it', async () => {
  const goal =
    'use "4242 4242 4242 4242" from http://a.test/?token=zq81-wv77 then 5555 5555 5555 4444';
  const text = `${'use '.repeat(27)}4000 0566 5566 5556\nuse http://a.test/?token=zq81-wv77`;
  const on = page([...ROWS, row('link', text.split('\n')[0])], { text });
  const { verdict, jev } = await decide(goal, typing('City', '"[card]"'), {}, on);
  expect(verdict.decision.value).toBe('4242 4242 4242 4242');
  expect(jev.received).not.toMatch(/4242|5555|4444|4000|0566|zq81|wv77/);
});
