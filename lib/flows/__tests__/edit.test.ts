import { expect, test } from 'vitest';
import { readExport } from '../devtools/read-export';
import { edited } from '../edit';
import { describeEntries } from '../entries';
import { inputsOf } from '../inputs';

const type = (name, value) => ({
  type: 'change',
  selectors: [[`aria/${name}`], [`#${name}`]],
  value,
});
const click = (name) => ({ type: 'click', selectors: [[`aria/${name}`]] });
const exported = (...steps) => ({
  title: 'Job',
  steps: [{ type: 'navigate', url: 'https://shop.test/' }, ...steps],
});
const flow = readExport(
  exported(
    type('Search', 'Ann'),
    click('Ann'),
    type('City', 'Oslo'),
    type('Contact', 'Ann'),
    click('Save'),
  ),
);
const after = (...edits) => edits.reduce(edited, flow);

test('a rename reaches the steps that only echo the value, and keeps the order', () => {
  const renamed = after({ kind: 'rename', from: 'search', to: 'who' });
  expect(describeEntries(renamed).slice(0, 2)).toEqual([
    'Type “{who}” into “Search”',
    'Click “{who}”',
  ]);
  expect(inputsOf(renamed).vars).toEqual(['who', 'city', 'contact']);
});

test('two variables become one only if they were shown with one value', () => {
  expect(after({ kind: 'rename', from: 'contact', to: 'search' }).vars).toEqual({
    search: 'Ann',
    city: 'Oslo',
  });
  expect(() => after({ kind: 'rename', from: 'city', to: 'search' })).toThrow(
    'has a "search" already',
  );
});

test('a fixed variable is not asked for, and comes back to its place', () => {
  const fix = { kind: 'fix', variable: 'city', value: 'Faro' };
  expect(inputsOf(after(fix)).vars).toEqual(['search', 'contact']);
  expect(Object.entries(after(fix, { kind: 'unfix', variable: 'city' }).vars)[1]).toEqual([
    'city',
    'Faro',
  ]);
});

test('a deleted step takes its variable along, and a check stays behind its step', () => {
  const changed = after({ kind: 'add', words: 'Found', after: 4 }, { kind: 'delete', step: 3 });
  expect(inputsOf(changed).vars).toEqual(['search', 'contact']);
  expect(describeEntries(changed).slice(2, 4)).toEqual([
    'Type “{contact}” into “Contact”',
    'Check that the page shows “Found”',
  ]);
});

test.each([
  [{ kind: 'rename', from: 'town', to: 'x' }, 'no variable "town"'],
  [{ kind: 'rename', from: 'city', to: 'a}b' }, 'cannot name a variable'],
  [{ kind: 'fix', variable: 'constructor' }, 'no variable'],
  [{ kind: 'delete', step: 0 }, 'no step 0'],
  [{ kind: 'add', words: ' ' }, 'needs words'],
  [{ kind: 'add', words: 'Saved {town}' }, 'no variable "town"'],
  [{ kind: 'add', words: 'Total', into: 'City' }, 'has a "City" already'],
])('%j is refused', (edit, cause) => {
  expect(() => after(edit)).toThrow(cause);
});

test.each([
  [
    exported(click('Go'), { type: 'waitForExpression', expression: '1' }),
    'step 3 is a waitForExpression',
  ],
  [
    exported({ type: 'click', selectors: [['xpath///a[contains(., "x")]']] }),
    'step 2 has no selector',
  ],
  [exported(), 'Nothing was recorded'],
  [{ title: 'Job', steps: [click('Go')] }, 'no step goes to a web page'],
  [{ title: 'Job', steps: [{}] }, '"steps.0.type"'],
])('bad Recorder export %# is refused with its cause', (data, cause) => {
  expect(() => readExport(data)).toThrow(cause);
});

test("an export's Enter sends its field, and its card number is a secret", () => {
  const enter = ['keyDown', 'keyUp'].map((type) => ({ type, key: 'Enter' }));
  const paying = readExport(exported(type('Number', '4111 1111 1111 1111'), ...enter));
  expect(describeEntries(paying)).toEqual([
    'Type “{NUMBER}” into “Number”',
    'Press Enter in “Number”',
  ]);
  expect(JSON.stringify(paying)).not.toContain('4111');
});

test("a taught flow's secrets are the other names in its goal", () => {
  const goal = 'Sign in as {user} with {PASSWORD}, then type "a {b} c"';
  expect(inputsOf({ goal, vars: { user: 'ann' } })).toEqual({
    vars: ['user'],
    secrets: ['PASSWORD'],
  });
});
