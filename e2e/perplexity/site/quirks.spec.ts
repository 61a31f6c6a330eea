import type { Page } from '@playwright/test';
import { test as base, expect } from './fixture';

// The stand-in is only worth something if its traps are real, so they are sprung here without jevw.

const test = base.extend<{ tab: Page }>({
  tab: async ({ attached }, use) => {
    const tab = await attached.newPage();
    const errors: Error[] = [];
    tab.on('pageerror', (error) => errors.push(error));
    await use(tab);
    expect(errors).toEqual([]);
  },
});

const STOP = '[data-ask-input-container] use[*|href="#pplx-icon-player-stop-filled"]';
const button = (tab, name) => tab.getByRole('button', { name, exact: true });
const editor = (tab) => tab.locator('#ask-input');
const count = (tab, css) => tab.evaluate((css) => document.querySelectorAll(css).length, css);

async function type(tab, text) {
  await editor(tab).focus();
  await tab.keyboard.insertText(text);
}

async function ask(tab, text) {
  await type(tab, text);
  await tab.keyboard.press('Enter');
}

test('the composer sticks, merges a draft and ignores real clicks', async ({ tab, perplexity }) => {
  await perplexity.set({ stuckSubmit: true, ignoreClicks: 'real', councilLocked: true });
  await tab.goto(perplexity.url());
  await button(tab, 'Use voice mode').waitFor();
  await type(tab, 'lost');
  await expect(button(tab, 'Submit')).toBeDisabled();
  await tab.reload();

  await button(tab, 'Search').dispatchEvent('click');
  expect(await count(tab, '[role=menu]')).toBe(0);
  await button(tab, 'Search').press('Enter');
  await expect(tab.getByRole('menuitem')).toHaveText('Model councilMax');
  await tab.getByRole('menuitemradio', { name: 'Deep Research' }).dispatchEvent('click');
  await expect(tab.locator('[role=menu][data-state=closed]')).toHaveCount(1);
  await button(tab, 'Model').press('Enter');
  await tab.getByRole('menuitemradio', { name: 'Terra' }).hover();
  await tab.getByRole('menuitemcheckbox').dispatchEvent('click');
  await button(tab, 'GPT-5.6 Terra Thinking').waitFor();

  const buffer = Buffer.from([0, 255, 7]);
  await tab.setInputFiles('[type=file]', { name: 'chart.png', mimeType: 'image/png', buffer });
  await button(tab, 'Remove chart.jpg').waitFor();
  await perplexity.set({ draft: 'old ', draftDelayMs: 0 });
  await type(tab, 'new');
  await expect(editor(tab)).toHaveText('old new');
  await button(tab, 'Submit').click();
  await type(tab, '!');
  await button(tab, 'Submit').dispatchEvent('click');
  await button(tab, 'Search').waitFor();
  const files = [{ name: 'chart.jpg', bytes: buffer }];
  expect(perplexity.sends).toMatchObject([
    { text: 'old new!', mode: 'deep_research', model: 'GPT-5.6 Terra', thinking: true, files },
  ]);
});

test('a stream says Finished early, outlives a reload and can freeze', async ({
  tab,
  perplexity,
}) => {
  await perplexity.set({ stallMs: Number.POSITIVE_INFINITY, address: 'session' });
  const addresses = [];
  tab.on('framenavigated', (frame) => addresses.push(new URL(frame.url()).pathname));
  await tab.goto(perplexity.url());
  await ask(tab, 'first');
  await tab.waitForURL(/session/);
  const [send] = perplexity.sends;
  expect(addresses[1]).toMatch(/^\/search\/new\//);
  expect(addresses[1]).not.toContain(send.thread);
  await tab.reload();
  await tab.getByText('Finished').waitFor();
  await button(tab, 'Stop response (Esc)').waitFor();
  expect(await count(tab, STOP)).toBe(1);
  expect(await count(tab, 'use[href], [data-workflow-text-footer]')).toBe(0);
  expect(await count(tab, '[data-context-pane] a')).toBe(3);
  expect(send.endedAt).toBeUndefined();
  perplexity.release();
  await tab.getByText(send.expected.closing).waitFor();
  await expect(tab.locator('[data-context-pane] a')).toHaveCount(6);

  await perplexity.set({ stallMs: 0, freeze: true });
  await ask(tab, 'second');
  await expect.poll(() => perplexity.sends[1]?.endedAt).toBeDefined();
  const closing = tab.getByText(perplexity.expected('second').closing);
  await button(tab, 'Stop response (Esc)').waitFor();
  expect(await closing.count()).toBe(0);
  await tab.reload();
  await closing.waitFor();
});

test('a thread is virtualised, in three layouts and two languages', async ({ tab, perplexity }) => {
  const thread = perplexity.addThread('one', 'two', 'three', 'four', 'five');
  await tab.goto(thread.url);
  await tab.locator('[data-workflow-entry="4"]').waitFor();
  expect(await count(tab, '[data-workflow-entry="0"]')).toBe(0);
  await tab.locator('.scrollable-container').evaluate((box) => box.scrollTo(0, 0));
  await tab.locator('[data-workflow-entry="0"]').waitFor();
  expect(await count(tab, '[data-workflow-entry="4"], .prose a')).toBe(0);

  await perplexity.set({ layout: 'B' });
  await expect(tab.locator('[data-workflow-entry]')).toHaveCount(0);
  await expect(tab.locator('span.whitespace-pre-line').first()).toHaveText('one');
  await perplexity.set({ layout: 'A', language: 'zh' });
  await expect(tab.locator('[data-workflow-final-text], [data-pplx-citation-url]')).toHaveCount(0);
  await expect(tab.locator('#markdown-content-0 .citation').nth(1)).toHaveText('almanac+1');
  await tab.getByRole('tab', { name: '链接' }).click();
  await expect(tab.locator('[id$="-content-sources"] a')).toHaveCount(6);
});

test('a quota, a login wall and a challenge get in the way', async ({ tab, perplexity }) => {
  await perplexity.set({ quota: 0 });
  await tab.goto(perplexity.url());
  await ask(tab, 'question');
  await expect(tab.getByRole('alert')).toContainText('limit reached');
  expect(perplexity.refused).toMatchObject([{ text: 'question', reason: 'quota' }]);

  await perplexity.set({ quota: 2, signedOut: 'refusal' });
  await tab.keyboard.press('Enter');
  await tab.getByText('Sign up and repeat your request.').waitFor();
  await perplexity.set({ signedOut: '', challenge: 'after-send' });
  await ask(tab, 'again');
  await expect(tab).toHaveTitle('Just a moment...');
  expect(perplexity.sends).toHaveLength(2);
  await perplexity.set({ challenge: '' });
  await editor(tab).waitFor();
});

test('the JSON routes list, read and delete, unless switched off', async ({ perplexity }) => {
  const call = (method, path, body?) =>
    fetch(perplexity.url(`/rest/thread/${path}`), { method, body: JSON.stringify(body) });
  await perplexity.set({ brokenSources: [2] });
  const older = perplexity.addThread('older');
  perplexity.addThread('newer');
  const [row] = await (await call('POST', 'list_ask_threads', { offset: 1 })).json();
  const { entries } = await (await call('GET', row.slug)).json();
  const { answer, web_results } = JSON.parse(JSON.parse(entries[0].text).at(-1).content.answer);
  expect(answer).toBe(perplexity.expected('older').markdown);
  const pages = await Promise.all(web_results.slice(0, 2).map(({ url }) => fetch(url)));
  expect(pages.map(({ status }) => status)).toEqual([200, 404]);

  const { uuid: entry_uuid, read_write_token } = row;
  await call('DELETE', 'delete_thread_by_entry_uuid', { entry_uuid, read_write_token });
  expect(perplexity.deletions).toMatchObject([{ thread: older.uuid, via: 'route' }]);
  await perplexity.set({ routesOff: ['list'] });
  expect((await call('POST', 'list_ask_threads', {})).status).toBe(404);
});
