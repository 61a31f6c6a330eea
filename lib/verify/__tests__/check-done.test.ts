import { describe, expect, test } from 'vitest';
import { page, row, step, task } from '../../plan/__tests__/pages';
import { checkDone } from '../check-done';

function check(goal, observation, steps = [], { given = {}, answer = undefined, ...rest } = {}) {
  const text = { all: observation.text, main: observation.text, answer, siteChecks: {} };
  return checkDone(
    { task: task(goal, given), observation, text, steps },
    { expect: [], expect_url: [], ...rest },
  );
}

const form = (name = '', state = undefined, rest = {}) =>
  page(
    [
      row('textbox', 'Name', { value: name }),
      row('checkbox', 'News', { state }),
      row('button', 'Save'),
    ],
    rest,
  );
const type = (value) => step(form(), 'TYPE_TEXT', 1, value);
const save = (receipt = {}) => step(form(), 'CLICK', 3, null, receipt);
const tick = step(form(), 'CLICK', 2);
const untick = step(form('', ['checked']), 'CLICK', 2);
const list = page(
  ['Ann', 'Bob'].map((who) => row('button', 'Archive', { facts: { rowText: `${who} Archive` } })),
  { text: 'Ann Archive\nBob Archive' },
);

describe('actions', () => {
  const goal = 'type Ann in Name and click Save';
  test.each([
    ['typed and saved', goal, form('Ann'), [type('Ann'), save()], true],
    ['the form emptied itself', goal, form(), [type('Ann'), save()], true],
    ['nothing done', goal, form('', undefined, { text: 'Name Ann Save' }), [], false],
    ['another value', goal, form('Anne'), [type('Anne'), save()], false],
    ['typed after saving', goal, form('Ann'), [save(), type('Ann')], false],
    ['overwritten', goal, form(), [type('Ann'), type('Bob'), save()], false],
    [
      'no effect',
      goal,
      form('Ann'),
      [type('Ann'), save({ result: 'no_effect', effects: [] })],
      false,
    ],
    ['unknown', goal, form('Ann'), [type('Ann'), save({ result: 'unknown', effects: [] })], false],
    ['busy', goal, form('Ann', undefined, { busy: true }), [type('Ann'), save()], false],
    [
      'an error',
      goal,
      form('Ann', undefined, { alerts: ['Name is taken'] }),
      [type('Ann'), save()],
      false,
    ],
    ['good news', goal, form('Ann', undefined, { alerts: ['Saved'] }), [type('Ann'), save()], true],
    ['the page changed it', 'type Ann in Name', form('A'), [type('Ann')], false],
    ['ticked already', 'tick News', form('', ['checked']), [], true],
    ['undone', 'tick News', form(), [tick, untick], false],
    ['undone as asked', 'tick News, then untick News', form(), [tick, untick], true],
    ['once of twice', 'click Save twice', form(), [save()], false],
    ['forbidden', "type Ann in Name. Don't click Save.", form('Ann'), [type('Ann'), save()], false],
    ['the right row', 'archive Bob', list, [step(list, 'CLICK', 2)], true],
    ['the wrong row', 'archive Bob', list, [step(list, 'CLICK', 1)], false],
    ['the wrong place', 'click the second Archive', list, [step(list, 'CLICK', 1)], false],
    ['rows left', 'click each Archive button', list, [step(list, 'CLICK', 1)], false],
  ])('%s', (_, wanted, observation, steps, done) => {
    expect(check(wanted, observation, steps)).toMatchObject(
      done ? { done, verifiedBy: 'actions' } : { done },
    );
  });
});

test('a box that was ticked already counts after its page has gone', () => {
  const sentFrom = ({ rows }) => [{ ...save(), before: { ...save().before, fields: rows } }];
  const goal = 'tick News and click Save';
  expect(check(goal, page([]), sentFrom(form('', ['checked']))).done).toBe(true);
  expect(check(goal, page([]), sentFrom(form())).done).toBe(false);
});

describe('keywords', () => {
  test('the best passage is the answer', () => {
    const shop = page([], { text: 'Welcome\nShipping to Peru costs $9.\nContact' });
    expect(check('What does shipping to Peru cost?', shop)).toEqual({
      done: true,
      verifiedBy: 'keywords',
      answer: 'Shipping to Peru costs $9.',
    });
    expect(check('What is the refund deadline?', shop).done).toBe(false);
  });

  test('the echo of a question is not its answer', () => {
    const goal = 'Why is the sky blue?';
    const steps = [type(goal), save()];
    const given = { isQuestion: true };
    expect(check(goal, page([], { text: goal }), steps, { given }).done).toBe(false);
    expect(check(goal, page([]), steps, { given, answer: goal }).done).toBe(false);
    expect(
      check(goal, page([]), steps, { given, answer: 'The sky scatters blue light.' }).done,
    ).toBe(true);
  });

  test('labels and old text are no sign that a thing was done', () => {
    const before = page([row('button', 'Help')], { text: 'Book a table for Friday here' });
    const helped = [step(before, 'CLICK', 1)];
    const goal = 'Book a table for Friday';
    expect(check(goal, before).done).toBe(false);
    expect(check(goal, before, helped).done).toBe(false);
    expect(check(goal, page([], { text: 'Table booked for Monday' }), helped).done).toBe(false);
    expect(check(goal, page([], { text: 'Your table is booked for Friday' }), helped).done).toBe(
      true,
    );
  });
});

test('expectations must hold, and then suffice', () => {
  const thanks = page([], { text: 'Thank  you' });
  expect(check('click Pay', thanks, [], { expect: ['Thank you'] })).toMatchObject({
    verifiedBy: 'expect',
  });
  expect(
    check('click Pay', thanks, [], { expect: ['Thank you'], expect_url: ['/paid'] }).done,
  ).toBe(false);
  expect(check('click Save', form(), [save()], { expect: ['Saved'] }).done).toBe(false);
});

const withFields = (made, fields) => ({ ...made, before: { ...made.before, fields } });

test.each([
  ['Have another go at it', false],
  ['We do not know you', false],
  ['Welcome back to you', true],
  ['Seconds left today: 8', true],
])('a sign-in form that stays, and says "%s"', (text, done) => {
  const password = row('textbox', 'Password', { state: ['filled'], facts: { secret: 'password' } });
  const before = page([password, row('button', 'Log in')], { text: 'Seconds left today: 9' });
  const sent = withFields(step(before, 'CLICK', 2), [password]);
  expect(check('click Log in', { ...before, text }, [sent]).done).toBe(done);
});

test.each([
  ['book the Oslo trip', false],
  ['click Book', true],
])('"%s", where the click only brings up a form', (goal, done) => {
  const before = page([row('button', 'Book', { context: 'Oslo trip' })]);
  const clicked = withFields(step(before, 'CLICK', 1), []);
  expect(check(goal, before, [clicked]).done).toBe(true);
  expect(check(goal, page([row('textbox', 'Passenger')]), [clicked]).done).toBe(done);
});

test.each([
  [1, false],
  [2, true],
])('the 4th result, as row %i of the second page', (target, done) => {
  const results = ['Oak', 'Elm'].map((name) => row('link', name, { facts: { rowText: name } }));
  const shown = page([...results, row('link', 'Next')], { text: 'Oak Elm Next' });
  const steps = [step(shown, 'CLICK', 3), step(shown, 'CLICK', target)];
  expect(check('click the 4th result', shown, steps).done).toBe(done);
});

test.each([
  ['404 Not Found', '', false],
  ['Page not found · Shop', '', false],
  ['Page not found at /offers', '', false],
  ['Error', 'Cannot GET /offers', false],
  ['Shop | Error 500', '', false],
  ['Error 404 (Not Found)', '', false],
  ['页面不存在 - 商店', '', false],
  ['Shop', '404\nGo home', false],
  ['Shop', 'Shop\nOops! This page doesn’t exist.', false],
  ['Shop', 'Sorry, the page you are looking for could not be found.', false],
  ['', 'Internal Server Error', false],
  ['商店', '抱歉，您访问的页面不存在', false],
  ['500 recipes - Shop', '500 recipes', true],
  ['How to fix a 404', 'A 404 means that a page was not found', true],
  ['Shop', 'Visitors\n404', true],
])('a link that leads to %j, saying %j, is done: %s', (title, text, done) => {
  const clicked = step(page([row('link', 'Offers')]), 'CLICK', 1);
  const there = page([], { url: 'http://a.test/offers', title, text });
  expect(check('click Offers', there, [clicked]).done).toBe(done);
});

test('a report that is named after an error is no error page', () => {
  const clicked = step(page([row('link', 'Page not found')]), 'CLICK', 1);
  const there = page([], {
    url: 'http://a.test/7',
    title: 'Page not found - Bugs',
    text: 'Page not found',
  });
  expect(check('click the first link', there, [clicked]).done).toBe(true);
});
