import { expect, type Locator, type Page } from '@playwright/test';

/** Resolves once a page, which may just have loaded, is being recorded. */
export async function recorded(page: Page) {
  await page.waitForLoadState();
  await page.locator('jevw-bar').waitFor({ state: 'attached' });
}

/** A person's hands: real mouse and keys, never an event that a script makes up. */
export function handsOn(page: Page) {
  const click = async (target: Locator) => {
    await recorded(page);
    await target.click();
  };
  return {
    page,
    click,
    /** Replaces what the field holds, a key at a time. */
    async type(field: Locator, text: string) {
      await click(field);
      await page.keyboard.press('Control+a');
      await page.keyboard.type(text);
    },
    /** Works a native list by its keys, since a headless browser draws no list to click. */
    async choose(list: Locator, label: string) {
      await recorded(page);
      await list.focus();
      await page.keyboard.type(label);
      await expect(list.locator('option:checked')).toHaveText(label);
    },
    /** Clicks Finish, at the right end of the bar. */
    async finish() {
      await recorded(page);
      const [width, height] = await page.evaluate(() => [innerWidth, innerHeight]);
      const isOnBar = (x: number) =>
        page.evaluate(
          ([x, y]) => document.elementFromPoint(x, y)?.localName === 'jevw-bar',
          [x, height - 30],
        );
      let x = width / 2;
      while (await isOnBar(x + 20)) {
        x += 20;
      }
      await page.mouse.click(x - 15, height - 30);
    },
  };
}

export type Hands = ReturnType<typeof handsOn>;

/**
 * Records a flow while `job` does it by hand, and gives `{id, name, vars, secrets}`. `context` is
 * Playwright on the same browser, as the `attached` fixture is.
 */
export async function recordFlow(
  { client, context }: { client; context },
  start: { url: string; name: string },
  job: (hands: Hands) => Promise<void>,
) {
  const opened = context.waitForEvent('page');
  await client.call('record', { ...start, replace: true });
  const page: Page = await opened;
  try {
    await job(handsOn(page));
    await (page.isClosed() || recorded(page));
    return await client.call('finish_recording', {});
  } catch (error) {
    await client.call('finish_recording', { discard: true }).catch(() => {});
    throw error;
  } finally {
    await page.close();
  }
}
