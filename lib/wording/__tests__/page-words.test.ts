import { expect, test } from 'vitest';
import { inPageWords } from '../page-words';

test.each([
  [
    'Pay? Only a person can approve it: run `jevw resume 1 --yes`.',
    'Pay? It waits for your approval.',
  ],
  ['Sign in. Then run `jevw resume 1`.', 'Sign in. Then press Continue.'],
  ['It stopped. Run `jevw resume 1`.', 'It stopped. Press Continue.'],
  [
    'Secrets are never stored. Run `jevw resume 1 --secret PIN`.',
    'Secrets are never stored. Continue it at the terminal that started it.',
  ],
  [
    'Not reached. Raise --max-cycles, or split the goal.',
    'Not reached. Split it into smaller goals.',
  ],
  ['Refused. Check TYPESAFE_API_KEY.', "Refused. Check Jev's key."],
  ['Click "--force" in "Run options"?', 'Click "--force" in "Run options"?'],
])('%s', (reason, reworded) => {
  expect(inPageWords(reason)).toBe(reworded);
});
