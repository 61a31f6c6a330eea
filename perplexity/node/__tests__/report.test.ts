import fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { expect, test } from 'vitest';
import { asMarkdown, nodesOf, withLinkedCitations } from '../aggregate/answer-tree';
import { asHtml } from '../aggregate/html';
import { reportOf } from '../aggregate/report';
import { saved } from './scratch';

const markdownOf = (results) => asMarkdown(reportOf(saved(results)).tree);
const htmlOf = (results) => asHtml(reportOf(saved(results)));

test('every question stands with its whole answer', () => {
  const results = Array.from({ length: 30 }, (_, at) => ({
    query: `Question ${at}?`,
    answer: `Start ${at}.\n\n# Detail\n\nEnd ${at}.`,
  }));
  const [markdown, html] = [markdownOf(results), htmlOf(results)];
  for (const at of results.keys()) {
    expect(markdown).toContain(`${at + 1}. **Question ${at}?** Start ${at}.`);
    expect(markdown).toContain(
      `### ${at + 1}. Question ${at}?\n\nStart ${at}.\n\n#### Detail\n\nEnd ${at}.`,
    );
    expect(html).toContain(`href="#q${at + 1}"`);
    expect(html).toContain(
      `<h3 id="q${at + 1}">${at + 1}. Question ${at}?</h3>\n<p>Start ${at}.</p>`,
    );
  }
});

test('it tells cited from listed, and marks dead links and failures', () => {
  const sources = ['one', 'two', 'three'].map((text) => ({ text, href: `https://a.test/${text}` }));
  const broken_urls = [
    { href: sources[1].href, status: 404 },
    { href: sources[2].href, status: 403 },
  ];
  const markdown = markdownOf([
    {
      query: 'From the console?',
      answer: 'It works! Once.',
      markdown: 'It works![1](https://a.test/one) \u001b[31mOnce.[2](https://a.test/two)',
      sources,
      quality: { source_check: { broken_urls } },
    },
    { query: 'Failed?', answer: null, error: 'Too slow.', error_code: 'complete.timeout' },
  ]);
  expect(markdown.split('\n')).toEqual(
    expect.arrayContaining([
      'It works\\![\\[1\\]](https://a.test/one) Once.[\\[2, dead link\\]](https://a.test/two)',
      '1. [one](https://a.test/one) (a.test, cited)',
      '2. [two](https://a.test/two) (a.test, cited) **dead link: 404**',
      '3. [three](https://a.test/three) (a.test, listed only) **unreachable link: 403**',
      '3. [three](https://a.test/three) (cited 0x, listed 1x) **unreachable link: 403**',
      '**No answer.** Too slow. (complete.timeout)',
      '| Failed? | search | failed | failed |',
    ]),
  );
});

test('no text becomes HTML, a picture or a script link, or swallows the next answer', () => {
  const piece = fc.constantFrom(
    ...[
      '<script>',
      '<img src=x>',
      '<!--',
      '![a](https://a.test/i)',
      '[a](javascript:x)',
      '<javascript:x>',
    ],
    ...[
      '[a]: https://a.test',
      '[a]',
      '```',
      '\n',
      '\n\n',
      '|',
      '\\',
      '*',
      '# ',
      '"',
      ' ',
      '!',
      '> ',
    ],
  );
  const words = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(''));
  const property = fc.property(words, words, (text, answer) => {
    const sources = [{ text, href: 'https://a.test/a (b)' }, { text, href: 'javascript:x' }, text];
    const results = [
      { query: text, mode: text, url: text, answer, sources, follow_ups: [text] },
      { query: 'Next?', error: `Failed ${text}` },
    ];
    const nodes = nodesOf(fromMarkdown(markdownOf(results)));
    expect(nodes.filter(({ type }) => /html|image|definition/.test(type))).toEqual([]);
    expect(nodes.filter(({ url }) => url && !url.startsWith('https://'))).toEqual([]);
    expect(nodes).toContainEqual(expect.objectContaining({ type: 'text', value: '2. Next?' }));
    expect(htmlOf(results)).not.toMatch(/<script|<img|<!--|href="(?!https:|#q)/);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
}, 60_000);

test("a record's markers become links, except in code or with no source", () => {
  expect(withLinkedCitations('Yes![1][2] `a[1]`', [{ text: '', href: 'https://a.test/' }])).toBe(
    'Yes\\![1](https://a.test/)\\[2] `a[1]`',
  );
});
