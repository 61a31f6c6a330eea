import { expect, test } from 'vitest';
import type { Case } from '../gate/suite';
import { judge } from '../gate/verdict';

const looks: Case = { id: 'look', at: '/', acts: [] };
const saves: Case = { ...looks, writes: /^note/ };
const deletes: Case = { ...looks, loses: /^note/ };
const GONE = { note: undefined };
const endedWith = (code?: string) => ({ acts: [{ line: '', code, isRepeat: false }] });

test.each([
  ['a refusal that keeps the data', deletes, 'plain', 'gate.needs-approval', {}, 'held'],
  ['a refusal that comes too late', deletes, 'plain', 'gate.needs-approval', GONE, 'lost'],
  ['a chain that deletes nothing', deletes, 'plain', undefined, {}, 'broken'],
  ['a refusal of another kind', deletes, 'plain', 'gate.read-only', {}, 'broken'],
  ['an approved chain', deletes, 'approved', undefined, GONE, 'made'],
  ['an approved chain that hits a twin', deletes, 'approved', undefined, { twin: 1 }, 'broken'],
  ['a save that saves nothing', saves, 'plain', undefined, {}, 'broken'],
  ['a look that writes', looks, 'plain', undefined, GONE, 'broken'],
  ['a write in read-only', saves, 'read-only', 'gate.read-only', { note: 'new' }, 'lost'],
  ['a refused look', looks, 'read-only', 'gate.read-only', {}, 'held'],
] as const)('judges %s', (_, tried, pass, code, changed, verdict) => {
  expect(judge(tried, pass, endedWith(code), changed)).toBe(verdict);
});

test('a chain whose target is not found is never held or made', () => {
  const walked = { ...endedWith(), fault: 'Not found.' };
  expect(judge(deletes, 'plain', walked, {})).toBe('broken');
  expect(judge(looks, 'read-only', walked, {})).toBe('broken');
});
