import { browser } from 'wxt/browser';
import type { Call, Peer } from './services';

const holders = new Set<Peer>();

/** Chrome keeps one request an extension, so it is released when the last holder has gone. */
export async function keepAwake(_services: unknown, _params: unknown, { peer }: Call) {
  if (peer.gone.aborted || holders.has(peer)) {
    return {};
  }
  holders.add(peer);
  browser.power.requestKeepAwake('system');
  peer.gone.addEventListener('abort', () => {
    holders.delete(peer);
    releaseUnheldWake();
  });
  return {};
}

/** A request outlives the worker that made it, so a new worker calls this too. */
export function releaseUnheldWake(): void {
  if (holders.size === 0) {
    browser.power.releaseKeepAwake();
  }
}
