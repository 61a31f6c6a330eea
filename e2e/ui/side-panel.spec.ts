import { nextLink, paged, people } from '../extract/support/records';
import { expect, test } from '../support/fixtures';
import { desktopOf } from './support/desktop';

// A browser of its own, in which the popup has no other file's run to open on.
test.use({ headed: true, browserArgs: { flags: ['--window-size=1281,901'] } });

const NOTE_POINTER = `<script>onmousemove = (event) => window.offset = [event.screenX - event.x, event.screenY - event.y]</script>`;
const invoice = (number) =>
  `<li>Invoice ${number} <button onclick="archive(this, ${number})">Archive</button>`;
const INVOICES = `<ul>${Array.from({ length: 14 }, (_, at) => invoice(at + 1)).join('')}</ul>${NOTE_POINTER}
  <script>const archive = (button, body) =>
    fetch('/archive', { method: 'POST', body }).then(() => button.parentNode.remove())</script>`;

/** The middle of Stop on the bar, whose shadow root is closed. */
function findStop() {
  const y = innerHeight - 30;
  const xs = Array.from({ length: innerWidth }, (_, x) => x);
  const end = xs.findLast((x) => document.elementFromPoint(x, y)?.localName === 'jevw-bar');
  return [end - 35 + offset[0], y + offset[1]];
}

function findPanelStop() {
  const button = [...document.querySelectorAll('button')].find((each) => each.innerText === 'Stop');
  const { x, y, width, height } = button.getBoundingClientRect();
  return [x + width / 2 + offset[0], y + height / 2 + offset[1]];
}

const STOPS = {
  'by the shortcut': ({ desktop }) => desktop.key('alt+shift+s'),
  'on the bar in the tab': async ({ desktop, pointAt, url }) => {
    desktop.move(...(await pointAt(url, [400, 500], findStop)));
    desktop.click();
  },
  'in the panel': async ({ desktop, pointAt }) => {
    desktop.move(...(await pointAt('sidepanel.html', [1100, 600], findPanelStop)));
    desktop.click();
  },
};

for (const [how, stop] of Object.entries(STOPS)) {
  test(`a goal typed into the toolbar's popup is followed in the side panel, and stopped ${how}`, async ({
    site,
    devtools,
    chrome: browser,
  }) => {
    const desktop = desktopOf(browser);
    // The third request is never answered, so that the run is still at work.
    site.serve({ '/archive': ({ body }) => (body === '3' ? undefined : 'ok') });
    const url = site.page(INVOICES);
    const pointAt = async (page, near, find) => {
      await devtools.evaluate(page, `window.offset = undefined; ${NOTE_POINTER.slice(8, -9)}`);
      await expect
        .poll(() => {
          desktop.move(near[0], near[1]++);
          return devtools.evaluate(page, 'window.offset');
        })
        .toBeTruthy();
      return devtools.evaluate(page, find);
    };
    await devtools.inWorker((address) => chrome.tabs.create({ url: address }), url);
    await pointAt(url, [400, 500], 'true');
    desktop.click();
    desktop.key('alt+shift+j');
    const focused = () =>
      devtools.evaluate('popup.html', 'document.hasFocus() && document.activeElement.id');
    await expect.poll(focused).toBe('goal');
    desktop.type('click every Archive button');
    desktop.key('Return');

    const panel = () => devtools.evaluate('sidepanel.html', 'document.body?.innerText');
    await expect.poll(panel).toContain('Clicked Archive for Invoice 2');
    await expect.poll(() => site.requestsTo('/archive')).toHaveLength(3);
    const outlined = () =>
      [...document.querySelectorAll('li')]
        .filter((item) => getComputedStyle(item.lastElementChild).outlineWidth === '3px')
        .map((item) => item.firstChild.data.trim());
    expect(await devtools.evaluate(url, outlined)).toContain('Invoice 3');

    await stop({ desktop, pointAt, url });
    await expect.poll(panel).toContain('The run was stopped.');
    expect(await panel()).toContain('3 writes sent');
    await expect
      .poll(() => devtools.evaluate(url, '!document.querySelector("jevw-bar")'))
      .toBe(true);
    expect(site.requestsTo('/archive')).toHaveLength(3);
  });
}

test('"Get this list" in the popup moves to the panel, which reads the tab under it @slow', async ({
  site,
  devtools,
  chrome: browser,
}) => {
  const desktop = desktopOf(browser);
  const url = site.page(paged(people(25), nextLink('Next')));
  await devtools.inWorker((address) => chrome.tabs.create({ url: address }), url);
  await expect.poll(() => devtools.evaluate(url, 'document.readyState')).toBe('complete');
  desktop.move(600, 700);
  desktop.click();
  desktop.key('alt+shift+j');
  const focused = () =>
    devtools.evaluate('popup.html', 'document.hasFocus() && document.activeElement.tagName');
  await expect.poll(focused).toMatch(/TEXTAREA|H2/);
  const press = (name: string) =>
    [...document.querySelectorAll('button')].find((each) => each.innerText === name)?.click();
  await devtools.evaluate('popup.html', `(${press})('New goal')`);
  await expect.poll(focused).toBe('TEXTAREA');
  await devtools.evaluate('popup.html', `document.querySelector('[aria-selected=true]').focus()`);
  desktop.key('Right');
  desktop.key('Return');

  const panel = () => devtools.evaluate('sidepanel.html', 'document.body?.innerText');
  await expect.poll(panel).toContain('Not complete: 10 records');
  await devtools.evaluate('sidepanel.html', `(${press})('Get all pages')`);
  await expect.poll(panel).toContain('Complete: 25 records from 3 pages');
  expect(site.requests.map(({ query }) => query.n)).toEqual([undefined, '2', '3']);
});
