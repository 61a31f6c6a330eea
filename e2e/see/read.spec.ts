import { expect, test } from '../support/fixtures';
import { names } from './support/rows';

test('reads the main content as Markdown, in which text stays text', async ({ client, site }) => {
  const url =
    site.page(`<nav>Menu</nav><main><h1>Title</h1><p>A <b>bold</b> <a href="/a(1)">link</a>.</p>
    <p># *not* [a](b) &lt;script&gt; &amp;amp; ~~x~~</p><p><span>&lt;</span><span>img src=x></span></p>
    <ul><li>One</ul><pre>a\n\`\`\`\nb</pre><div style="white-space:pre-wrap">line 1\nline 2</div>
    <div style="display:flex"><a href="/x">Left</a><b>Right</b></div></main>`);
  await client.call('open', { url });
  expect((await client.call('read', {})).markdown.split('\n\n')).toEqual([
    '# Title',
    `A **bold** [link](${site.url('/a\\(1\\)')}).`,
    '\\# \\*not\\* \\[a\\](b) \\<script> \\&amp; \\~\\~x\\~\\~',
    '\\<img src=x>',
    '-   One',
    '````\na\n```\nb\n````',
    'line 1  \nline 2',
    `[Left](${site.url('/x')}) **Right**`,
  ]);
});

test('reads tables with spans, and ARIA grids', async ({ client, site }) => {
  const url = site.page(`<table><caption>Sales</caption>
    <thead><tr><th rowspan=2>City<th colspan=2>Year<tr><th>2023<th>2024</thead>
    <tr><td rowspan=2>Porto<td>1<td>a|b<tr><td colspan=2>none</table>
    <h2 id=t>People</h2><div role=grid aria-labelledby=t><div role=row><span role=columnheader>Name</span><span role=columnheader>Note</span></div>
    <div role=row><span role=gridcell><h3>Ada</h3></span><span role=gridcell><input value=Hi></span></div></div>`);
  await client.call('open', { url });
  const { tables, markdown } = await client.call('read', { tables: true });
  expect(tables).toEqual([
    {
      caption: 'Sales',
      headers: ['City', 'Year 2023', 'Year 2024'],
      rows: [
        ['Porto', '1', 'a|b'],
        ['Porto', 'none', 'none'],
      ],
    },
    { caption: 'People', headers: ['Name', 'Note'], rows: [['Ada', 'Hi']] },
  ]);
  expect(markdown).toContain('| Porto | 1 | a\\|b |');
});

test('pages a long text and loses nothing', async ({ client, site }) => {
  const lines = Array.from({ length: 3000 }, (_, n) => `Paragraph ${n} of the long report`);
  await client.call('open', { url: site.page(lines.map((line) => `<p>${line}</p>`).join('')) });
  const { pages } = await client.call('read', {});
  let whole = '';
  for (let page = 1; page <= pages; page++) {
    whole += (await client.call('read', { page })).markdown;
  }
  expect([pages, whole]).toEqual([3, lines.join('\n\n')]);
  await expect(client.call('read', { page: 4 })).rejects.toThrow('There is no page 4');
});

const PDF = `%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]>>endobj\ntrailer<</Root 1 0 R>>`;
const DOCUMENTS = [
  ['text/plain', 'Plain words', 'Plain words', []],
  ['application/json', '{"city":"Porto"}', '"Porto"', []],
  ['application/xml', '<list><city>Porto</city></list>', 'Porto', []],
  [
    'image/svg+xml',
    '<svg xmlns="http://www.w3.org/2000/svg"><a href="/x"><text y="20">Porto</text></a></svg>',
    'Porto',
    ['Porto'],
  ],
  ['application/pdf', PDF, 'PDF', []],
];

test('says what a document that is not HTML holds', async ({ client, site }) => {
  for (const [type, body, words, rows] of DOCUMENTS) {
    const url = site.page((_, response) => void response.setHeader('content-type', type).end(body));
    const page = await client.call('open', { url });
    expect.soft(page.text, type).toContain(words);
    expect.soft((await client.call('read', {})).markdown, type).toContain(words);
    expect.soft(names(page), type).toEqual(expect.arrayContaining(rows));
  }
});
