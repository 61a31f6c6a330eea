import { expect, test } from 'vitest';
import { afterSave, rebase, shownValues, withEdit } from '../draft';

const draft = (stored, edits) => ({ stored, edits, clashes: [] });

test.each([
  ['both add', 'a.test', 'a.test, b.test', 'a.test\nc.test', 'c.test\na.test\nb.test'],
  ['they remove', 'a.test', 'a.test\nb.test', '', 'b.test'],
  ['we remove', 'a.test', '', 'a.test\nc.test', 'c.test'],
  ['both add the same', '', 'b.test', 'b.test', 'b.test'],
])('a list keeps the changes of two tabs: %s', (_, before, ours, theirs, merged) => {
  const list = (text) => ({ 'sites.never': text });
  const after = rebase(draft(list(before), list(ours)), list(theirs));
  expect([shownValues(after), after.clashes]).toEqual([list(merged), []]);
});

test('a value that both changed stays as typed and is marked, and the others follow the store', () => {
  const after = rebase(draft({ a: '1', b: '1' }, { a: '2' }), { a: '3', b: '4' });
  expect([shownValues(after), after.clashes]).toEqual([{ a: '2', b: '4' }, ['a']]);
  expect(rebase(draft({ a: '1' }, { a: '2' }), {}).clashes).toEqual(['a']);
});

test("one tab's key is never paired with the other's address", () => {
  const server = (url, key) => ({ 'models.jev.url': url, 'models.jev.key': key });
  const typed = withEdit(draft(server('', ''), {}), 'models.jev.url', 'http://ours.test');
  const after = rebase(typed, server('', 'their-key'));
  expect(shownValues(after)).toEqual(server('http://ours.test', ''));
  expect(after.clashes).toEqual(['models.jev.key']);
});

test('an edit that was undone is none, and one made during a save outlasts it', () => {
  expect(withEdit(draft({ a: '1' }, { a: '2' }), 'a', '1').edits).toEqual({});
  const saved = afterSave(draft({}, { a: '2', b: '22' }), { a: '2', b: '2' }, { a: '2', b: '2' });
  expect(saved.edits).toEqual({ b: '22' });
});
