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

test('an article in several boxes keeps them all and its lead, without its comments and insets', async ({
  client,
  site,
}) => {
  const box = (...names: string[]) =>
    `<div class=row><div><div><div><div><div class=column><div class=text>${names.map(prose).join('')}</div></div></div></div></div></div></div>`;
  const html = `<meta property="article:published_time" content="2024-05-01"><p>Sport</p>
    <h1>The harbour</h1><div class=promo>${prose('lead').replace(/(\. ).*</, '$1<')}</div>
    <div>${box('short')}<div class=share-bar><a href=/s>Tell a friend</a></div>${box(...'abcdefgh')}
    <ol class=commentlist><li>${prose('comment').repeat(9)}</ol></div>`;
  await client.call('open', { url: site.page(html) });
  const { markdown } = await client.call('read', {});
  expect(markdown).toMatch(/^# The harbour\n\nThe lead.*The short.*The a .*The h /s);
  expect(markdown).not.toMatch(/Sport|friend|comment/);
});
