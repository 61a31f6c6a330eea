import { expect, test } from '../support/fixtures';

const prose = (name: string) =>
  `<p>${`The ${name} part tells, at some length, how the harbour was built. `.repeat(5)}</p>`;
const PAGE = `<div class=menu><a href=/a>Sport</a> <a href=/b>Weather</a></div><h1>The harbour</h1>
  <div><div class=story>${prose('first')}<ul><li><a href=/map>A map</a></ul>${prose('second')}</div>
  <div id=comments><p>A reader says that this was, all in all, well worth the time.</p></div>
  <div class=related><a href=/c>Ten more harbours to see</a></div></div>`;

test('an article is read without what surrounds it, and any other page whole', async ({
  client,
  site,
}) => {
  const read = async (html: string, whole = false) => {
    await client.call('open', { url: site.page(html) });
    return client.call('read', { whole });
  };
  const declared = `<meta property="og:type" content="article">${PAGE}`;
  const { markdown, article } = await read(declared);
  expect(markdown).toMatch(/^# The harbour\n\nThe first.*A map.*The second.*built\.$/s);
  expect(article).toBe(true);
  for (const reading of [await read(declared, true), await read(PAGE)]) {
    expect(reading.markdown).toMatch(/Sport.*The first.*A reader says.*Ten more/s);
    expect(reading.article).toBeUndefined();
  }
});
