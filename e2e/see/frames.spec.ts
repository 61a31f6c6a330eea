import { expect, test } from '../support/fixtures';
import { actOn, listed, names } from './support/rows';

const FORM = `<body style="margin:30px 0 0 60px"><input aria-label=Note id=note size=6>
  <button style="font-size:9px" onclick="top.postMessage([note.value, event.isTrusted], '*')">Send</button>`;
const HEARS = `<script>onmessage = ({ data }) => Array.isArray(data) && report(data)</script>`;
const quoted = (html) => html.replaceAll('"', '&quot;');

/** Each is given the address of a path on another site. */
const FRAMES = {
  'same-site': () => '<iframe src="/form"></iframe>',
  'cross-site, offset, padded and presentational': (far) =>
    `<iframe role=presentation style="margin:90px 200px;border:14px solid;padding:22px" src="${far('/form')}"></iframe>`,
  'three sites deep': (far) => `<iframe width=600 height=400 src="${far('/middle')}"></iframe>`,
  srcdoc: () => `<iframe srcdoc="${quoted(FORM)}"></iframe>`,
  'written into about:blank': () =>
    `<iframe></iframe><script>frames[0].document.write(${JSON.stringify(FORM)}); frames[0].document.close()</script>`,
  sandboxed: () => '<iframe sandbox="allow-scripts" src="/form"></iframe>',
  'sandboxed srcdoc': () => `<iframe sandbox="allow-scripts" srcdoc="${quoted(FORM)}"></iframe>`,
  'scrolled, below the fold': (far) =>
    `<div style="height:2500px"></div><iframe src="${far('/long')}"></iframe>`,
  'scaled and rotated': (far) =>
    `<div style="transform:scale(.7);margin:120px"><iframe style="rotate:35deg" src="${far('/form')}"></iframe></div>`,
  'inside a closed shadow root': (far) =>
    `<div><template shadowrootmode=closed><iframe src="${far('/form')}"></iframe></template></div>`,
  'an object element': (far) => `<object type="text/html" data="${far('/form')}"></object>`,
  'part of a frameset': (far) =>
    `<frameset cols="30%,70%"><frame src="/blank"><frame src="${far('/form')}"></frameset>`,
};

for (const [kind, html] of Object.entries(FRAMES)) {
  test(`fills and sends a form in a frame: ${kind}`, async ({ client, site }) => {
    site.serve({
      '/form': FORM,
      '/blank': '',
      '/long': `<div style="height:900px"></div>${FORM}`,
      '/middle': `<iframe style="margin:50px" src="${site.url('/form', 'c.test')}"></iframe>`,
    });
    const url = site.page(HEARS + html((path) => site.url(path, 'b.test')));
    const page = await client.call('open', { url });
    expect(listed(page)).toEqual(['textbox Note', 'button Send']);
    await actOn(client, page, 'Note', 'TYPE_TEXT', 'hi');
    expect((await actOn(client, page, 'Send')).rung).toBe(3);
    await expect.poll(() => site.reports).toEqual([['hi', true]]);
  });
}

test('sees a frame that is added later, in its place, and none that is hidden', async ({
  client,
  site,
}) => {
  site.serve({ '/form': FORM, '/unseen': '<button>Unseen</button>' });
  const url =
    site.page(`<iframe src=/unseen style="opacity:0"></iframe><iframe src=/unseen width=0 height=0></iframe>
    <button onclick="this.insertAdjacentHTML('afterend', '<iframe src=${site.url('/form', 'b.test')}></iframe>')">More</button>
    <a href=/>Last</a>`);
  const { snapshot } = await actOn(client, await client.call('open', { url }), 'More');
  expect(names(snapshot)).toEqual(['More', 'Note', 'Send', 'Last']);
});

test('sees and clicks through open and closed shadow roots, in the order of their slots', async ({
  client,
  site,
}) => {
  const host = (mode) => `<div><template shadowrootmode=${mode}><slot name=first></slot>
    <button onclick="report(['${mode}', event.isTrusted])">Send ${mode}</button>
    <button onclick="report(['slot', event.isTrusted])"><slot></slot></button></template>
    <b>Post ${mode}</b><a href=/ slot=first>First ${mode}</a><a href=/ slot=none>Unslotted</a></div>`;
  const page = await client.call('open', { url: site.page(host('open') + host('closed')) });
  expect(names(page)).toEqual(
    ['open', 'closed'].flatMap((mode) => [`First ${mode}`, `Send ${mode}`, `Post ${mode}`]),
  );
  for (const name of ['Send open', 'Send closed', 'Post closed']) {
    await actOn(client, page, name);
  }
  await expect
    .poll(() => site.reports)
    .toEqual([
      ['open', true],
      ['closed', true],
      ['slot', true],
    ]);
});

test('finds elements that only listen, in frames and shadow roots too', async ({
  client,
  site,
}) => {
  const listening = (
    name,
    into,
  ) => `<script>{ const div = document.createElement('div'); div.append('${name}');
    div.addEventListener('click', () => report('${name}')); ${into}.append(div) }</script>`;
  site.serve({ '/inner': ({ host }) => `<body>${listening(host, 'document.body')}` });
  const url =
    site.page(`<p id=a></p><p id=b></p>${listening('Open', "a.attachShadow({ mode: 'open' })")}
    ${listening('Closed', "b.attachShadow({ mode: 'closed' })")}
    <iframe src=/inner></iframe><iframe src="${site.url('/inner', 'b.test')}"></iframe>`);
  const page = await client.call('open', { url });
  const all = ['Open', 'Closed', 'a.test', 'b.test'];
  expect(names(page)).toEqual(all);
  for (const name of all) {
    await actOn(client, page, name);
  }
  await expect.poll(() => site.reports).toEqual(all);
});
