import { expect, test } from 'vitest';
import { textOf } from '../../language/tokens';
import { parseGoal } from '../parse-goal';

/** Each change that a goal may save, as `record: field=value`. */
function changesOf(goal: string): string[] {
  const readings = parseGoal(goal).parts.flatMap(({ readings }) => readings);
  const saved = readings.filter(
    (steps) => steps.at(-1)?.after === 'written' || steps.at(-1)?.kind === 'create',
  );
  return saved.flat().flatMap((step) => {
    const pairs = 'pairs' in step ? step.pairs : [];
    const changes =
      'on' in step
        ? [`${step.target.words}=${step.on}`]
        : pairs.map(({ field, value }) => `${field?.words ?? ''}=${textOf(value.words)}`);
    const records = step.record?.map(({ words = 'this' }) => words) ?? [''];
    return records.flatMap((record) => changes.map((change) => `${record}: ${change}`));
  });
}

test.each([
  ["Ana Silva's phone number is 555 0101", 'Ana Silva: phone number=555 0101'],
  ['Banana Bread cook time is actually 55 minutes', 'Banana Bread: cook time=55 minutes'],
  ['The Fractions quiz should allow 3 attempts', 'Fractions: attempts=3'],
  ['Return the keys should be due on 2031-03-14', 'Return the keys: due=2031-03-14'],
  ['Set ticket 58 status to pending', '58: status=pending'],
  ['put the price up to 26 dollars', ': price=26'],
  ['first name should be Ann', ': first name=Ann'],
  ['Set data retention to 180 days', ': data retention=180 days'],
  ['minimum password length 14', ': minimum password length=14'],
  ['Show temperature in Celsius', ': temperature=Celsius'],
  ["Don't let guests edit pages", ': guests edit pages=false'],
  ['Hide the Outdoors category from the unread list', 'Outdoors: Hide unread list=true'],
  ['Hide the nutrition info', ': show nutrition info=false'],
  ['keep my email address private', ': hide email address=true'],
  ['add candidate Mei Chen', ': name=Mei Chen'],
  ['add a product called Oak Board at $42', ': name=Oak Board'],
  ['add a product called Oak Board at $42', ': price=42'],
  ['Create an event called Pottery on May 10', ': date=May 10'],
  ['Create a folder called Plans for 2031', ': name=Plans for 2031'],
  ['Create a page called Dinner for 2', ': name=Dinner for 2'],
  ['Logs should be kept for 30 days', ': Logs kept=30 days'],
  ['Only I should see my email', ': Only see email=true'],
  ['Guests should not be able to read posts', ': Guests read posts=false'],
  ['Notify admins about signups', ': Notify admins about signups=true'],
  ['My full name should be Ann B. Adler', ': my full name=Ann B. Adler'],
])('%s', (goal, change) => {
  expect(changesOf(goal)).toContain(change);
});

test.each([
  'I need to delete the draft',
  "I don't need the Travel folder any more",
  'I need Ann',
  'Get me to the billing settings',
  "Ann's phone should be 555 or 556",
  'Should the upload limit be 5?',
  'The upload limit should be 5 if Ann agrees',
  'I think the upload limit should be 5',
  'weekly report',
  'Make a backup',
  'I need reports',
  'I need the phone number for Ann',
  'I need the budget for 2031',
  'Raise the price 5 dollars',
  'Notify the customer',
  "Guests don't need to log in",
])('%s changes no setting', (goal) => {
  const steps = parseGoal(goal).parts.flatMap(({ readings }) => readings.flat());
  expect(steps.filter(({ setting }) => setting)).toEqual([]);
});

test.each([
  'Add expense $20',
  'add discount 10%',

  'Order 88 should be paid by now',
])('%s saves nothing', (goal) => {
  expect(changesOf(goal)).toEqual([]);
});

test('a wish keeps what the goal forbids', () => {
  expect(parseGoal('Put the price up to 5 without saving').forbidden).not.toEqual([]);
  expect(parseGoal("Don't let guests edit pages").forbidden).toEqual([]);
});
