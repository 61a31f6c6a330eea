import type { BrowserContext } from '@playwright/test';
import { EXTENSION_ID } from '../../../lib/protocol/identity';

/** The side panel in a tab of its size, on a flow's page. */
export async function openFlow(context: BrowserContext, name: string) {
  const panel = await context.newPage();
  await panel.setViewportSize({ width: 400, height: 900 });
  await panel.goto(`chrome-extension://${EXTENSION_ID}/sidepanel.html`);
  // Tests share a browser, so it may open on an earlier test's run.
  const [back, tab] = [
    panel.getByRole('button', { name: 'New goal' }),
    panel.getByRole('tab', { name: 'Flows' }),
  ];
  await back.or(tab).waitFor();
  await ((await back.isVisible()) && back.click());
  await tab.click();
  await panel.getByRole('button', { name }).first().click();
  return panel;
}
