import { expect, test } from 'vitest';
import { describePlan } from '../describe-plan';
import { makeTask, reworded } from '../make-plan';

const textsOf = ({ plan }) => describePlan(plan).steps.map(({ text }) => text);

test.each([
  ['type "a, b" in Notes and click Save', ['Type “a, b” in “Notes”', 'Click “Save”']],
  ['set City to Lisbon instead of Porto', ['Enter “Lisbon” in “City”']],
  [
    'untick Flexible, then search for tea',
    ['Turn off “Flexible”', 'Search for “tea”', 'Send the form'],
  ],
  ['delete Invoice 7', ['Delete Invoice 7']],
  ['press Escape', ['Press Escape']],
])('%s is shown as its steps', (goal, steps) => {
  expect(textsOf(makeTask({ goal }))).toEqual(steps);
});

test('words that the page may divide otherwise are said to be so, and quoted ones are not', () => {
  const isOpen = (goal) => describePlan(makeTask({ goal }).plan).is_open;
  expect(isOpen('type meet me in town in Message')).toBe(true);
  expect(isOpen('type "meet me in town" in Message')).toBe(false);
});

test('a rewording keeps the parts before it, and what the goal forbade', () => {
  const task = makeTask({ goal: "type Ann in Name, then click Go. Don't click Pay" });
  const changed = reworded(task, { from: 1, goal: 'click Next' });
  expect(textsOf(changed)).toEqual(['Type “Ann” in “Name”', 'Click “Next”']);
  expect(changed.plan.forbidden).toEqual(task.plan.forbidden);
  expect(changed.plan.forbidden).not.toEqual([]);
});
