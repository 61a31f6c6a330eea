import { expect, test } from 'vitest';
import { tidy } from '../recorder/tidy';

const url = 'http://a.test/';

test.each([
  ['a question that was agreed to', true, ['DIALOG']],
  ['an alert', false, ['PRESS']],
])('a write that is heard before the answer to %s', (_, agreed, writers) => {
  const deeds = [
    { id: 'a', at: 100, op: 'PRESS', value: 'Delete', url },
    { id: 'b', at: 130, op: 'DIALOG', value: 'accept', dialog: 'Sure?', agreed, url },
  ];
  const done = tidy(deeds, [{ at: 120, method: 'POST', status: 200 }]);
  expect(done.filter(({ write }) => write).map(({ op }) => op)).toEqual(writers);
});
