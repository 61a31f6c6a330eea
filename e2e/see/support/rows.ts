import { expect } from '../../support/fixtures';

/** Each row as `role name`. */
export const listed = ({ rows }) => rows.map(({ role, name }) => `${role} ${name}`);

export const names = ({ rows }) => rows.map(({ name }) => name);

export const times = (count, make) => Array.from({ length: count }, (_, n) => make(n + 1)).join('');

export function rowNamed(snapshot, name) {
  expect(names(snapshot)).toContain(name);
  return snapshot.rows.find((row) => row.name === name);
}

/** Acts on the row of that name, and fails unless the act succeeds. */
export async function actOn(client, snapshot, name, op = 'CLICK', value?: string) {
  const result = await client.call('act', { op, target: rowNamed(snapshot, name).idx, value });
  expect(result.ok, `${op} ${name}: ${result.reason}`).toBe(true);
  return result;
}
