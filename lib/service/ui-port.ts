import { browser } from 'wxt/browser';
import { UI_PORT_NAME } from '../protocol/identity';
import type { Serve } from './router';
import type { Peer } from './services';

/** Serves the extension's own pages, and nobody else: whoever holds this port can approve an act. */
export function serveUi(serve: Serve): void {
  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== UI_PORT_NAME) {
      return;
    }
    // A content script has our id too, but the origin of its page.
    const { id } = browser.runtime;
    if (port.sender?.id !== id || port.sender.origin !== `chrome-extension://${id}`) {
      port.disconnect();
      return;
    }
    const leave = new AbortController();
    const peer: Peer = { kind: 'ui', gone: leave.signal };
    port.onDisconnect.addListener(() => leave.abort());
    port.onMessage.addListener((message) => {
      void serve(message, peer, (reply) => {
        try {
          port.postMessage(reply);
        } catch {
          // The page has closed, and `onDisconnect` has yet to say so.
          leave.abort();
        }
      });
    });
  });
}
