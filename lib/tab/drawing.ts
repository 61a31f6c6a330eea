import type { DrivenTab } from './driven-tab';

const FIRST_FRAME_MS = 1000;

/**
 * A tab that is not shown puts nothing on screen, even under focus emulation: a screenshot of it never
 * returns, a mouse move takes a second, and Chrome does not learn where its cross-site frames are.
 * While it is being captured it does, so `work` runs during a screencast that nobody watches.
 */
export async function whileDrawing<T>(
  tab: DrivenTab,
  signal: AbortSignal,
  work: () => Promise<T>,
): Promise<T> {
  const { cdp } = tab;
  const firstFrame = cdp.nextEvent('Page.screencastFrame');
  const started = cdp.send('Page.startScreencast', { format: 'jpeg', maxWidth: 16, maxHeight: 16 });
  try {
    await tab.within(
      started.then(() => firstFrame),
      FIRST_FRAME_MS,
      signal,
    );
    return await work();
  } finally {
    cdp.send('Page.stopScreencast').catch(() => {});
  }
}
