import { expect, test } from 'vitest';
import { isCardNumber } from '../secrets';

test.each(['4242 4242 4242 4242', '5555-5555-5555-4444', '378282246310005'])(
  '%s is a card number',
  (text) => {
    expect(isCardNumber(text)).toBe(true);
  },
);

test.each(['', '4242 4242 4242 4241', '0000000000000000', '+49 170 1234567'])(
  '"%s" is none',
  (text) => {
    expect(isCardNumber(text)).toBe(false);
  },
);
