import { AxeBuilder } from '@axe-core/playwright';
import { type BrowserContext, expect, type Page } from '@playwright/test';
import { EXTENSION_ID } from '../../../lib/protocol/identity';

export const POPUP_URL = `chrome-extension://${EXTENSION_ID}/popup.html`;

/** A tab as large as Chrome lets a popup be. */
export async function newPopupTab(context: BrowserContext): Promise<Page> {
  const page = await context.newPage();
  await page.setViewportSize({ width: 400, height: 600 });
  return page;
}

/** Checks the state with axe in both themes, and saves pictures if POPUP_SHOTS names a folder. */
export async function review(page: Page, state: string): Promise<void> {
  const isPopup = page.url().startsWith(POPUP_URL);
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    if (process.env.POPUP_SHOTS) {
      const path = `${process.env.POPUP_SHOTS}/${state}-${colorScheme}.png`;
      await (isPopup ? page.locator('body').screenshot({ path }) : page.screenshot({ path }));
    }
    // Otherwise axe opens a tab of its own for each check.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    const { violations } = await (colorScheme === 'dark'
      ? axe.withRules('color-contrast')
      : axe
    ).analyze();
    const faults = violations.map(({ id, nodes }) => [id, ...nodes.map((node) => node.html)]);
    expect(faults, `${state}, ${colorScheme}`).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

export async function openPopup(context: BrowserContext): Promise<Page> {
  const popup = await newPopupTab(context);
  await popup.goto(POPUP_URL);
  return popup;
}

/** Tests share a browser, so the popup may open on an earlier test's run. */
export async function openForm(context: BrowserContext): Promise<Page> {
  const popup = await openPopup(context);
  const back = popup.getByRole('button', { name: 'New goal' });
  await expect(back.or(goalBox(popup))).toBeVisible();
  if (await back.isVisible()) {
    await back.click();
  }
  return popup;
}

export async function startGoal(context: BrowserContext, goal: string, url: string): Promise<Page> {
  const popup = await openForm(context);
  await goalBox(popup).fill(goal);
  await popup.getByRole('radio', { name: 'A web address' }).check();
  await popup.getByRole('textbox', { name: 'Address' }).fill(url);
  await press(popup, 'Run');
  return popup;
}

export const goalBox = (popup: Page) => popup.getByRole('textbox', { name: 'Goal' });
export const status = (popup: Page) => popup.locator('.state');
export const steps = (popup: Page) => popup.getByRole('log').getByRole('listitem');
export const press = (popup: Page, name: string) =>
  popup.getByRole('button', { name, exact: true }).click();
