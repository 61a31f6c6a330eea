import { expect, test } from 'vitest';
import { maskLogged } from '../mask';

test.each([
  'token abc123def456',
  'Authorization: Token abc123def456',
  'Authorization: abc123def456',
  'theme=dark; session=abc123def456',
  'theme=dark; PHPSESSID=abc123def456',
  JSON.stringify(JSON.stringify({ token: 'abc123def456' })),
])('the credential in %s is masked in a log', (line) => {
  expect(maskLogged(line)).not.toContain('abc123');
});

test('words about a token stay', () => {
  const line = 'Unexpected token expected in sessions: 3';
  expect(maskLogged(line)).toBe(line);
});
