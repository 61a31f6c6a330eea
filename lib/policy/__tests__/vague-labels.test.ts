import { expect, test } from 'vitest';
import { judgeConsequence } from '../consequence';
import { form, page, row } from './pages';

function isIrreversible(target, rest = {}, others = [], [op, value] = ['CLICK', null]) {
  const observation = page([target, ...others], rest);
  return judgeConsequence({ op, row: target, value, observation }).kind === 'irreversible';
}

test.each([
  [true, 'Clear all messages|Clear browsing history|Clear search history|Clear chat|Empty cart'],
  [true, '清除聊天记录|清除所有消息|清空购物车|清空搜索历史|立即订购|取消预订|关闭账户|🗑️Delete'],
  [false, 'Clear all filters|Clear search|Clear selection|Clear message filters|Clear formatting'],
  [false, '清除筛选|清除搜索|清空全部筛选|订购记录|订单|排序'],
])('irreversible by its label alone is %s: %s', (expected, names) => {
  for (const name of names.split('|')) {
    expect(isIrreversible(row('button', name)), name).toBe(expected);
  }
});

test.each([
  ['Clear all', { group: 'Recent searches' }, {}, true],
  ['Clear all', { group: 'Messages' }, { text: 'Filter\nMessages' }, true],
  ['Clear all', {}, { title: 'Your cart', text: 'Filter' }, true],
  ['Clear all', {}, {}, true],
  ['Clear', { group: 'History' }, {}, true],
  ['全部清除', { group: '浏览历史' }, {}, true],
  ['Clear all', { group: 'Filters' }, { title: 'Messages' }, false],
  ['Clear all', { hints: 'clear filters' }, { title: 'Inbox' }, false],
  ['Clear all', { rowText: '3 selected Clear all' }, { title: 'Files' }, false],
  ['Clear all', { form: form({ search: true }) }, { title: 'Inbox' }, false],
  ['Clear all', { type: 'reset', form: form() }, {}, false],
  ['Clear all', {}, { text: 'Filter by\nRed Large Clear all' }, false],
  ['Clear', {}, { title: 'Messages' }, false],
  ['清除全部', { group: '筛选条件' }, {}, false],
  ['Order', { rowText: 'Margherita €9 Order' }, {}, true],
  ['Order', { column: 'Order' }, { text: 'Dish\tPrice\tOrder\nSoup\t$4\tOrder' }, true],
  ['Order', { submits: true, form: form({ title: 'Checkout' }) }, {}, true],
  ['Order', {}, { text: 'Blue mug\n$12\nOrder' }, true],
  ['订餐', {}, { text: '合计 35 元' }, true],
  ['Order', {}, { text: 'Order ▲\tDate\tTotal\n1041\tMonday\t$12' }, false],
  ['Order', { hints: 'sort toggle' }, { text: 'Blue mug $12' }, false],
  ['Order', { popup: true }, { text: 'Blue mug $12' }, false],
  ['Order', { href: 'https://shop.test/orders/7' }, { text: 'Total $12' }, false],
  ['Order', {}, { text: 'Chapters' }, false],
])('%s with %j on %j is irreversible: %s', (name, facts, rest, expected) => {
  expect(isIrreversible(row('button', name, facts), rest)).toBe(expected);
});

test('Clear beside a field empties the field', () => {
  const facts = { form: form(), group: 'Message' };
  expect(isIrreversible(row('button', 'Clear', facts), {}, [row('textbox', 'Text', facts)])).toBe(
    false,
  );
});

test.each([
  ['switch', 'Delete my data', {}, true],
  ['checkbox', 'Delete', { form: form({ native: false, submitName: 'Help' }) }, true],
  ['switch', 'Auto-delete old messages', {}, true],
  ['switch', '删除所有聊天记录', {}, true],
  ['checkbox', '自动删除旧邮件', {}, true],
  ['checkbox', 'Delete my data', { form: form({ submitName: 'Save' }) }, false],
  ['checkbox', 'Ask before I delete', {}, false],
  ['checkbox', 'Show deleted items', {}, false],
  ['checkbox', 'Buy milk', {}, false],
  ['switch', 'Remove background', { harmless: true }, false],
])('turning on the %s %s with %j is irreversible: %s', (role, name, facts, expected) => {
  for (const act of [
    ['CLICK', null],
    ['PRESS', 'Space'],
  ]) {
    expect(isIrreversible(row(role, name, facts), {}, [], act)).toBe(expected);
  }
});

test('Enter works a switch too, and turning one off deletes nothing', () => {
  expect(isIrreversible(row('switch', 'Delete my data'), {}, [], ['PRESS', 'Enter'])).toBe(true);
  expect(isIrreversible(row('switch', 'Delete my data', {}, { state: ['checked'] }))).toBe(false);
});

test("a form's button deletes what a ticked box says", () => {
  const facts = { form: form({ submitName: 'Save' }) };
  const save = row('button', 'Save', { ...facts, submits: true });
  const box = (state) => row('checkbox', 'Delete my account', facts, { state });
  expect(isIrreversible(save, {}, [box(['checked'])])).toBe(true);
  expect(isIrreversible(save, {}, [box([])])).toBe(false);
});
