import { ProblemError } from '../wording/word-problem';
import type { DrivenTab } from './driven-tab';

const SCREENSHOT_MS = 15_000;

/** The viewport, in base64. */
export async function screenshot(
  tab: DrivenTab,
  format: 'png' | 'jpeg',
  signal: AbortSignal,
): Promise<string> {
  if (!tab.cdp.attached) {
    const cause = tab.cdp.refusal;
    throw cause
      ? new ProblemError('page.no-debugger/refused', { cause })
      : new ProblemError('page.no-debugger/screenshot');
  }
  const capture = () => tab.cdp.send<{ data: string }>('Page.captureScreenshot', { format });
  const { data } = await tab.whileDrawing(signal, () =>
    tab.withTimeout(capture(), SCREENSHOT_MS, signal),
  );
  return data;
}
