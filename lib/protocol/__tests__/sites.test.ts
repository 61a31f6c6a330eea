import { expect, test } from 'vitest';
import { hostAllowed } from '../sites';

test.each([
  ['https://example.com/a', 'example.com', true],
  ['https://shop.example.com', '*.example.com', true],
  ['https://EXAMPLE.com.:8443', 'https://Example.com/path', true],
  ['blob:https://example.com/1', 'example.com', true],
  ['https://bücher.example', 'bücher.example', true],
  ['https://notexample.com', 'example.com', false],
  ['https://example.com.other.test', 'example.com', false],
  ['https://example.com@other.test', 'example.com', false],
  ['data:text/html,example.com', 'example.com', false],
])('%s on %s: %s', (url, site, allowed) => {
  expect(hostAllowed(url, [site])).toBe(allowed);
});
