import { expect, test } from 'vitest';
import { aggregate } from '../aggregate/aggregate';
import { route } from '../route';
import { saved } from './scratch';

const FACT = 'Green tea holds less caffeine than coffee, cup for cup.';
const report = (content) => aggregate(saved(content));

test("merges sources, and reads the Python tool's failures and results without a query", () => {
  const merged = report([
    {
      query: 'How much caffeine is there in a cup of green tea?',
      mode: 'deep_research',
      answer: `Answer\nHow much caffeine is there in a cup of green tea? 01:27\n${FACT}`,
      sources: [
        { text: 'Once', href: 'https://b.test/' },
        { text: 'Tea', href: 'https://a.test/tea/?utm=1' },
        { text: 'Again', href: 'https://A.test/tea#top' },
      ],
      follow_ups: ['And black tea?'],
    },
    {
      answer: `## A heading that is well over forty characters long\n**Oolong** lies between the two, says [a guide](https://a.test/x_(y)).[2](https://a.test/tea)`,
      sources: [{ text: 'Third', href: 'https://a.test/tea' }],
      follow_ups: ['And black tea?'],
    },
    { error: 'timeout', answer: null, sources: [], url: '', mode: ' Search' },
    { error: 'boom', query: 'Failed?', mode: '__proto__' },
  ]);
  expect(merged).toMatchObject({
    total_searches: 4,
    successful: 2,
    errors: 2,
    unique_sources: 2,
    top_sources: [
      { url: 'https://a.test/tea/?utm=1', text: 'Tea', cited_count: 1, listed_count: 2 },
      { url: 'https://b.test/', domain: 'b.test', cited_count: 0, listed_count: 1 },
    ],
    key_facts: [FACT, 'Oolong lies between the two, says a guide.'],
    follow_up_questions: ['And black tea?'],
  });
  expect(JSON.stringify(merged.modes_used)).toBe('{"deep_research":1,"search":2,"__proto__":1}');
});

test.each([
  ['https://v.test/watch?v=a', 'https://v.test/watch?v=b', 2],
  ['https://law.test/?uri=CELEX:32016R0679', 'https://law.test/?uri=CELEX:32024R1689', 2],
  ['https://a.test/#/one', 'https://a.test/#/two', 2],
  ['https://v.test/watch?v=a&utm_source=x&fbclid=1', 'https://v.test/watch?v=a', 1],
  ['https://a.test/x_(y)/?b=2&a=1#top', 'https://a.test/x_%28y%29?a=1&b=2', 1],
])('%s and %s are %d sources', (one, other, count) => {
  expect(report({ answer: 'x', sources: [one, other] }).unique_sources).toBe(count);
});

test('a file of something else is refused, not counted', () => {
  expect(() => report([{ query: 'Only a question' }])).toThrow(/item 1 has neither/);
  expect(() => report({ answer: 'x', sources: 3 })).toThrow(/"sources" of the wrong type/);
});

test.each([
  ['Use the current browser thread', 'browser', ['browser', 'current browser thread']],
  ['用chrome浏览器查一下', 'browser', ['浏览器', 'Chrome']],
  ['Compare monochrome printers', 'cli', []],
])('routes %j', (request, expected, matched_terms) => {
  expect(route(request)).toMatchObject({ route: expected, matched_terms });
});
