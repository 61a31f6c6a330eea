import { expect, test } from 'vitest';
import { aggregate } from '../aggregate/aggregate';
import { markdownReport } from '../aggregate/markdown';
import { readResults } from '../aggregate/read-results';
import { route } from '../route';
import { save } from './scratch';

const FACT = 'Green tea holds less caffeine than coffee, cup for cup.';
const report = (content) =>
  aggregate(readResults(save('results.json', JSON.stringify(content)), { warn: () => {} }));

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
      answer: `## A heading that is well over forty characters long\n**Oolong** lies between the two, says [a guide](https://a.test/x_(y)).[2](https://a.test/z)`,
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
      { url: 'https://a.test/tea/?utm=1', text: 'Tea', domain: 'a.test', cited_count: 3 },
      { url: 'https://b.test/', cited_count: 1 },
    ],
    key_facts: [FACT, 'Oolong lies between the two, says a guide.'],
    follow_up_questions: ['And black tea?'],
  });
  expect(JSON.stringify(merged.modes_used)).toBe('{"deep_research":1,"search":2,"__proto__":1}');
});

test('text stays text in Markdown', () => {
  const markdown = markdownReport(
    report({
      query: 'a | b\n<img src=x> *c* \\',
      answer: 'x',
      sources: [
        { text: 'x](https://evil.test) [y', href: 'https://a.test/a (b)' },
        { text: 'Script', href: 'javascript:alert(1)' },
      ],
      follow_ups: ['# Heading?', '1. List?'],
    }),
  );
  expect(markdown.split('\n')).toEqual(
    expect.arrayContaining([
      '| a \\| b \\<img src=x\\> \\*c\\* \\\\ | search | 2 | 1 |',
      '1. [x\\](https://evil.test) \\[y](https://a.test/a%20%28b%29) (cited 1x)',
      '2. Script (cited 1x)',
      '- \\# Heading?',
      '- 1\\. List?',
    ]),
  );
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
