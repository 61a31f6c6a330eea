import { expect, test } from 'vitest';
import { bestFirst, relevance } from '../relevance';

test('a number matches only as a whole, and a rare word counts for more', () => {
  const [other, wanted, longer] = relevance(['Order 7', 'Order 12', 'Order 3124'], 'open order 12');
  expect(wanted).toBe(1);
  expect(longer).toBe(other);
  expect(other).toBeLessThan(0.5);
});

test('matches scripts that leave no spaces', () => {
  expect(relevance(['保存草稿', '删除订单'], '请删除这个')).toEqual([0, 1]);
});

test('keeps a close match from afar, and lists the viewport first', () => {
  const [far, match, near, alsoNear] = [
    { inViewport: false, score: 0 },
    { inViewport: false, score: 1 },
    { inViewport: true, score: 0 },
    { inViewport: true, score: 0.1 },
  ];
  expect(bestFirst([far, match, near, alsoNear], 3)).toEqual([near, alsoNear, match]);
});
