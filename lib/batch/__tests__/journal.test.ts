import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Journal, rowKeys } from '../journal';

const rows = fc.array(fc.array(fc.constantFrom('a', 'b', '', '"]#1'), { maxLength: 2 }));

test('rows keep their keys when the file is sorted and extended, and equal rows differ', () => {
  const property = fc.property(rows, rows, (first, added) => {
    const later = new Set(rowKeys([...added, ...first].sort()));
    expect(later.size).toBe(first.length + added.length);
    expect(rowKeys(first).filter((key) => !later.has(key))).toEqual([]);
  });
  fc.assert(property, { seed: 5 });
});

test('an entry adds to earlier ones, and is not known unless it was stored', async () => {
  const journal = new Journal([{ key: 'a', run: 1 }], async ({ status }) => {
    if (status === 'lost') {
      throw new Error('The disk is full');
    }
  });
  await journal.add({ key: 'a', status: 'done' });
  await expect(journal.add({ key: 'a', status: 'lost' })).rejects.toThrow('full');
  expect(journal.entries()).toEqual([{ key: 'a', run: 1, status: 'done' }]);
});
