import fc from 'fast-check';
import { expect, test } from 'vitest';
import { paginate } from '../paginate';

test('pages join to the whole, keep to the size and split no character', () => {
  const texts = fc.string({
    unit: fc.constantFrom('a', ' ', '\n', '😀'),
    maxLength: 200,
    size: 'max',
  });
  const property = fc.property(texts, fc.integer({ min: 4, max: 40 }), (text, size) => {
    const pages = paginate(text, size);
    expect(pages.join('')).toBe(text);
    expect(pages.filter((page) => page.length > size || /\p{Cs}/u.test(page))).toEqual([]);
  });
  fc.assert(property, { seed: 1 });
});
