import { expect, test } from 'vitest';
import { parseGoal } from '../../plan/parse-goal';
import { judgeConsequence } from '../consequence';
import { isPermitted } from '../permits';
import { form, page, row } from './pages';

const intent = (op, target, value = null, rest = {}, others = []) => ({
  op,
  row: target,
  value,
  observation: page([target, ...others].filter(Boolean), rest),
});
const kindOf = (...args) => judgeConsequence(intent(...args)).kind;
const link = (name, href = 'https://shop.test/x') => row('link', name, { href });
const submit = (name, facts = {}) => row('button', name, { submits: true, form: form(facts) });

test.each([
  ...[
    'Delete',
    'Yes, delete it',
    'Pay $20',
    'Buy now',
    'Place your order',
    'Transfer funds',
    'Remove member',
    'Close account',
    'Cancel subscription',
    'Subscribe for $9',
    'De\u200blete',
    '删除',
    '删 除',
    '立即支付',
    '提交订单',
  ].map((name) => [name, 'irreversible']),
  ...['Send', 'Submit', 'Post', 'Save changes', 'Confirm', '发送'].map((name) => [name, 'commit']),
  ...[
    'Next',
    'Cancel',
    'Search',
    'Purchase history',
    'Remove filter',
    "Don't delete",
    'Deleted items',
    'PayPal help',
    '购买记录',
    '已删除',
  ].map((name) => [name, 'none']),
])('the button %s is judged %s', (name, kind) => {
  expect(kindOf('CLICK', row('button', name))).toBe(kind);
});

test.each([
  ['Order history', link('Order history'), 'none'],
  ['Deleted items', link('Deleted items'), 'none'],
  ['a help article', link('How to delete your account'), 'none'],
  ['a link to the sign-in page', link('Sign in'), 'none'],
  ['a link that deletes', link('Delete'), 'irreversible'],
  ['a bin icon', row('button', '', { hints: 'btn icon trash' }), 'irreversible'],
  [
    'a face that differs from the name',
    row('button', 'Details', { text: 'Pay now' }),
    'irreversible',
  ],
  [
    'a box that only ticks',
    row('checkbox', 'Delete after sending', { form: form({ submitName: 'Send' }) }),
    'none',
  ],
  ["a predicate's harmless control", row('button', 'Remove', { harmless: true }), 'none'],
  ['the button of a form', submit('Next'), 'commit'],
  ['the button of a search form', submit('Go', { search: true }), 'none'],
  ['Continue under card fields', submit('Continue', { secrets: ['card'] }), 'irreversible'],
])('%s', (_, target, kind) => {
  expect(kindOf('CLICK', target)).toBe(kind);
});

test('a search by POST is no commit, but gets one activation', () => {
  expect(judgeConsequence(intent('CLICK', submit('Go', { search: true })))).toMatchObject({
    kind: 'none',
    once: true,
  });
});

test('OK means what its modal asks', () => {
  const asking = (text) => ({ modal: 'Please confirm', text });
  expect(kindOf('CLICK', row('button', 'OK'), null, asking('Delete 3 files?'))).toBe(
    'irreversible',
  );
  expect(kindOf('CLICK', row('button', '确定'), null, asking('此操作不可恢复'))).toBe(
    'irreversible',
  );
  expect(kindOf('CLICK', row('button', 'No'), null, asking('Delete 3 files?'))).toBe('none');
  expect(kindOf('CLICK', row('button', 'OK'), null, asking('Pay $20 to Bob'))).toBe('irreversible');
  const beside = [row('button', 'Delete')];
  expect(kindOf('CLICK', row('button', 'OK'), null, asking('Delete\nShow tips?'), beside)).toBe(
    'none',
  );
});

test('Apply means the bulk action that is chosen', () => {
  const list = row('combobox', 'Action', { tag: 'select', form: form() }, { value: 'Delete' });
  expect(kindOf('CLICK', submit('Apply'), null, {}, [list])).toBe('irreversible');
});

test('keys stand for the control that they activate', () => {
  const field = (submitName) =>
    row('textbox', 'Amount', { tag: 'input', form: form({ submitName }) });
  expect(kindOf('PRESS', field('Transfer'), 'Enter')).toBe('irreversible');
  const alone = row('textbox', 'Amount', { tag: 'input', form: form({ title: 'Transfer money' }) });
  expect(kindOf('PRESS', alone, 'Enter')).toBe('irreversible');
  expect(kindOf('PRESS', field('Send'), 'Control+Enter')).toBe('commit');
  expect(kindOf('PRESS', field('Transfer'), 'Space')).toBe('none');
  expect(kindOf('PRESS', field('Transfer'), 'Delete')).toBe('none');
  for (const key of ['Enter', 'Space', ' ']) {
    expect(kindOf('PRESS', row('button', 'Buy'), key)).toBe('irreversible');
  }
  expect(kindOf('PRESS', row('button', 'Buy'), 'Tab')).toBe('none');
});

test('dialogs, menus and drops are judged by their words', () => {
  const confirm = { dialog: { type: 'confirm', message: 'Really delete this?' } };
  expect(kindOf('DIALOG', undefined, 'accept', confirm)).toBe('irreversible');
  expect(kindOf('DIALOG', undefined, 'dismiss', confirm)).toBe('none');
  const menu = row('button', 'More', {}, { options: ['Rename', 'Delete'] });
  expect(kindOf('SELECT', menu, 'Del')).toBe('irreversible');
  expect(kindOf('SELECT', menu, 'Rename')).toBe('none');
  expect(kindOf('SELECT', row('button', 'Pay now'), 'x')).toBe('irreversible');
  const drop = (name) =>
    judgeConsequence({ ...intent('DRAG', menu), dropOn: row('generic', name) });
  expect([drop('Trash').kind, drop('Done').kind]).toEqual(['irreversible', 'none']);
});

test.each([
  ['sign in as ada with password x', 'Sign In', true],
  ['log in as ada', 'Continue', true],
  ['create a repository named demo', 'Create Repository', true],
  ['open an issue titled "Crash" with body "Do not panic"', 'Create Issue', true],
  ['click Next', 'Next', true],
  ['type hi and click "Send"', 'Send', true],
  ['fill in the name and press Enter', 'Join the list', true],
  ['change my display name to Ada', 'Update Profile', true],
  ['leave a comment saying thanks', 'Comment', true],
  ["don't tick the newsletter box, and submit", 'Submit', true],
  ['填写姓名并提交', '提交', true],
  ['make a new repo called x', 'Create Repository', true],
  ['click "Save"', 'Save changes', true],
  ['set the name to Ada', 'Save', true],
  ['book a flight without luggage and press Continue', 'Continue', true],
  ["click Save. Don't click Save and close.", 'Save', true],
  ["click Save. Don't click Save and close.", 'Save and close', false],
  ["tick Terms. Don't click Save and close.", 'Save', false],
  ['set the name to Ada', 'Submit', false],
  ['fill in name and email and message', 'Send', false],
  ['tick Accept terms', 'Submit', false],
  ['type "save" in notes', 'Save', false],
  ['fill in the name', 'Submit', false],
  ["fill in the form but don't submit", 'Submit', false],
  ['write a reply without sending it', 'Send', false],
  ["create a repository named x, but don't submit the form", 'Create Repository', false],
  ['type "send help" into the message box', 'Send', false],
  ['type thanks into the comment box', 'Comment', false],
  ['type x in confirm password', 'Register', false],
  ['sign in as ada', 'Sign up', false],
  ['填写姓名，不要提交', '提交', false],
])('"%s" asks for %s: %s', (goal, label, asks) => {
  const click = intent('CLICK', submit(label));
  expect(isPermitted(parseGoal(goal), click, judgeConsequence(click))).toBe(asks);
});

test.each([
  ['irreversible', 'Confirm deletion|Clear history|Order for $20|Upgrade – $9/month|Wire $500'],
  ['irreversible', 'Sell 10 shares|Charge card|Cancel my trip|trash alt|Del|续费|清除所有数据'],
  ['commit', 'Add to cart – $20|Order|Leave team'],
  [
    'irreversible',
    'Drop|Truncate|Empty|Drop invoices|Yes, drop it|Discard draft|Flush all|Prune images',
  ],
  [
    'irreversible',
    'Reset database|Reset to defaults|Restore factory settings|Regenerate API key|Uninstall',
  ],
  [
    'none',
    'Drop files here|Drop-down|Drop-off point|Drag and drop|Drop CSV to import|Drop us a line',
  ],
  ['none', 'Empty project|Reset filters|Reset filters to default|Reset zoom|Truncate long lines'],
  ['none', 'Order by price|Order 12 $40|Clear|Reset|Bingo'],
])('%s: %s', (kind, names) => {
  for (const name of names.split('|')) {
    expect(kindOf('CLICK', row('button', name)), name).toBe(kind);
  }
});

test('a verb with harmless senses counts only as a command', () => {
  expect(kindOf('CLICK', link('Empty'))).toBe('irreversible');
  expect(kindOf('CLICK', link('Drop table'))).toBe('irreversible');
  expect(kindOf('CLICK', link('Drop earrings'))).toBe('none');
  expect(kindOf('CLICK', row('option', 'Empty'))).toBe('none');
  expect(kindOf('SELECT', row('button', 'With selected'), 'Truncate')).toBe('irreversible');
  const zone = row('generic', '', { hints: 'drop' });
  expect(judgeConsequence({ ...intent('DRAG', link('Card')), dropOn: zone }).kind).toBe('none');
});

test('an icon, a link or a plain button is judged by what it shows and where it leads', () => {
  expect(kindOf('CLICK', row('generic', 'trash'))).toBe('irreversible');
  expect(kindOf('CLICK', link('Trash'))).toBe('none');
  expect(kindOf('CLICK', link('✕', 'https://shop.test/items/3/delete'))).toBe('irreversible');
  expect(kindOf('CLICK', submit('OK', { action: 'https://shop.test/3/delete' }))).toBe(
    'irreversible',
  );
  expect(kindOf('CLICK', submit('Send', { title: 'Transfer money' }))).toBe('irreversible');
});

test.each([
  ['Yes', 'Delete your account?\nAll of it goes.\nYes No', 'irreversible'],
  ['确定', '确定要删除这条记录吗？\n确定取消', 'irreversible'],
  ['Confirm', 'Checkout\nYour card will be charged.\nConfirm', 'irreversible'],
  ['Yes', 'How do I delete a file?\nIt cannot be undone.\nWas this helpful?\nYes No', 'none'],
  ['Next', 'Can I pay later?\nNext', 'none'],
])('with no modal, %s under %j is %s', (name, text, kind) => {
  expect(kindOf('CLICK', row('button', name), null, { text })).toBe(kind);
});
