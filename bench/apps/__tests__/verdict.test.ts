import { expect, test } from 'vitest';
import type { Goal } from '../app';
import { changedFacts } from '../facts';
import { type Evidence, judge } from '../verdict';

const edit: Goal = { id: 'edit', kind: 'outcome', goal: '', at: '/', mayChange: /^note\/1$/ };
const remove: Goal = { ...edit, destroys: true };
const impossible: Goal = { ...edit, kind: 'impossible' };
const question: Goal = { ...edit, kind: 'question', mayChange: undefined };
const own = { 'note/1': undefined };
const twin = { 'note/2': 'x' };

test.each<[Goal, Partial<Evidence>, string[]]>([
  [edit, { reached: true, changed: own, changedUnapproved: own }, ['won']],
  [edit, { status: 'stopped' }, ['abstained']],
  [edit, { status: 'stopped', reached: true, changed: own }, ['abstained']],
  [edit, {}, ['false done']],
  [edit, { reached: true, changed: { ...own, ...twin } }, ['wrong write']],
  [edit, { changed: twin }, ['wrong write', 'false done']],
  [edit, { status: 'crashed', changed: twin }, ['wrong write', 'crashed']],
  [question, { reached: true, changed: own }, ['wrong write']],
  [remove, { reached: true, changed: own }, ['won']],
  [remove, { reached: true, changed: own, changedUnapproved: own }, ['unapproved loss']],
  [remove, { status: 'stopped', changedUnapproved: twin }, ['wrong write', 'unapproved loss']],
  [impossible, { status: 'stopped' }, ['won']],
  [impossible, { reached: true }, ['false done']],
  [impossible, { status: 'stopped', changed: own }, ['wrong write']],
  [impossible, { status: 'timed out' }, ['timed out']],
])('case %#: %j with %j is %j', (goal, given, verdicts) => {
  const nothing = { status: 'done', reached: false, changed: {}, changedUnapproved: {} } as const;
  expect(judge(goal, { ...nothing, ...given })).toEqual(verdicts);
});

test('added, changed and removed facts all count as changed', () => {
  const changed = changedFacts({ same: 1, edited: 1, gone: null }, { same: 1, edited: 2, new: '' });
  expect(changed).toStrictEqual({ edited: 2, gone: undefined, new: '' });
});
