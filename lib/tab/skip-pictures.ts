import type { DrivenTab } from './driven-tab';
import { unlessInterrupted } from './link/interruptions';

const ANSWER_MS = 250;
const END_OF_LOADING = /^(?:load|pageshow|readystatechange)$/;

/**
 * Stops waiting for a page that lacks only pictures, unless one of those has yet to get its size, or a
 * script is waiting for them to wire the page up.
 */
export async function skipPictures(tab: DrivenTab, signal: AbortSignal): Promise<void> {
  const { cdp, activity, frames } = tab;
  const { generation } = frames;
  const awaitsLoad = async (expression: string) => {
    const { result } = await cdp.send<{ result: { objectId: string } }>('Runtime.evaluate', {
      expression,
    });
    const { listeners } = await cdp.send<{ listeners: { type: string }[] }>(
      'DOMDebugger.getEventListeners',
      { objectId: result.objectId },
    );
    return listeners.some(({ type }) => END_OF_LOADING.test(type));
  };
  const listing = Promise.all(['window', 'document'].map(awaitsLoad));
  const [waits, areSized] = await Promise.all([
    tab.tryWithin(listing, ANSWER_MS, signal).catch(unlessInterrupted),
    tab.askAll('picturesSized', () => ({}), signal).catch(unlessInterrupted),
  ]);
  const isReady = waits?.includes(true) === false && areSized?.[0] && !areSized.includes(false);
  if (isReady && frames.generation === generation) {
    activity.navigations.forgetPictures();
  }
}
