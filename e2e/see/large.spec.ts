import { expect, test } from '../support/fixtures';
import { names, times } from './support/rows';

test('caps the rows, viewport first, and counts those left out', async ({
  client,
  site,
  devtools,
}) => {
  const url = site.page(times(400, (n) => `<p><a href="/${n}" id=a${n}>Link ${n}</a></p>`));
  await client.call('open', { url });
  await devtools.evaluate(url, 'a300.scrollIntoView()');
  const page = await client.call('snapshot', {});
  expect([page.rows.length, page.omitted, page.rows[0].name]).toEqual([250, 150, 'Link 300']);
  const whole = await client.call('snapshot', { all: true });
  expect([new Set(names(whole)).size, whole.omitted]).toEqual([400, 0]);
});

test("a chart's many squares do not crowd out the controls after it", async ({ client, site }) => {
  const url = site.page(`<style>.day { display: inline-block; width: 9px; height: 9px;
    background: green; cursor: pointer }</style>${times(365, () => '<div class=day></div>')}
    <p style="margin-top: 2000px"><a href=/next>Repositories</a></p>`);
  const page = await client.call('open', { url });
  expect([page.omitted, names(page).includes('Repositories')]).toEqual([116, true]);
});

test('finds a labelled field, a component and a frame at the end of a long page', async ({
  client,
  site,
}) => {
  site.serve({ '/inner': '<button>Framed</button>' });
  const url = site.page(`${times(3000, (n) => `<p><a href="/${n}">Link ${n}</a></p>`)}
    <div><label for=c>Coupon</label></div><div><input id=c></div>
    <div><x-y><template shadowrootmode=open><button>Shadowed</button></template></x-y></div>
    <div><iframe src=/inner></iframe></div>`);
  await client.call('open', { url });
  for (const find of ['Coupon', 'Shadowed', 'Framed']) {
    expect.soft(names(await client.call('snapshot', { find }))).toEqual([find]);
  }
});
