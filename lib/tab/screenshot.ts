import { JevwError } from '../protocol/errors';
import type { DrivenTab } from './driven-tab';

const SCREENSHOT_MS = 15_000;

/** The viewport, in base64. */
export async function screenshot(
  tab: DrivenTab,
  format: 'png' | 'jpeg',
  signal: AbortSignal,
): Promise<string> {
  if (!tab.cdp.attached) {
    const cause =
      "A screenshot needs Chrome's debugger, which was cancelled or is refused on this page.";
    throw new JevwError('page.no-debugger', `${cause} Close the session and open the page again.`);
  }
  const capture = () => tab.cdp.send<{ data: string }>('Page.captureScreenshot', { format });
  const { data } = await tab.whileDrawing(signal, () =>
    tab.bound(capture(), SCREENSHOT_MS, signal),
  );
  return data;
}
