import { browser } from 'wxt/browser';
import { messageOf } from '../../protocol/errors';
import { UI_PORT_NAME } from '../../protocol/identity';
import type { Peer, Serve } from './call';

/** Serves the extension's own pages, and nobody else: whoever holds this port can approve an act. */
export function serveUi(serve: Serve): void {
  browser.runtime.onConnect.addListener((port) => {
    if (port.name !== UI_PORT_NAME) {
      return;
    }
    // A content script has our id too, but the origin of its page. None of our pages is a frame.
    const { id } = browser.runtime;
    const { sender } = port;
    if (sender?.id !== id || sender.origin !== `chrome-extension://${id}` || sender.frameId) {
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
        } catch (error) {
          if (!/disconnected port/.test(messageOf(error))) {
            throw error;
          }
          // The page has closed, and `onDisconnect` has yet to say so.
          leave.abort();
        }
      });
    });
  });
}
