import { browser } from 'wxt/browser';
import type { RunSummary } from '../protocol/run';

/** Chrome refuses a notification without an image; this is one transparent pixel. */
const BLANK_ICON =
  'data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==';

export function notify({ run_id, goal }: RunSummary, message: string): void {
  const icon = browser.runtime.getManifest().icons?.[128];
  browser.notifications
    .create(run_id, {
      type: 'basic',
      iconUrl: icon ? `/${icon}` : BLANK_ICON,
      title: 'jevw needs you',
      message,
      contextMessage: goal,
    })
    // The user may have turned notifications off. The result and the popup say the same.
    .catch(() => undefined);
}
