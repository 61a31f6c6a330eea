import type { Browser } from 'wxt/browser';
import { judgeRequest } from '../../wire/judge-request';
import { readRequest } from '../../wire/read-request';
import type { RequestNews } from '../link/request-news';
import { DETACHED, type TabDebugger } from '../link/tab-debugger';
import { toSighting } from '../wire/sighting';
import type { Rejections } from './rejections';
import type { Requests, TabRequest } from './requests';

/** Navigations are tracked separately, and the other types are the browser's own requests. */
const NOT_AN_EFFECT = /^(main_frame|sub_frame|font|csp_report)$/;
const AWAITED = /^(xmlhttprequest|script|stylesheet|xhr|fetch)$/i;

/** `webRequest` sees every frame and worker of the tab, with or without the debugger. */
export function feedFromWebRequest(
  news: RequestNews,
  { requests, rejections }: { requests: Requests; rejections: Rejections },
  onActivity: (url?: string) => void,
): void {
  news.on('started', (details) => {
    const { requestId: id, method, url, type } = details;
    let isOurs = type.endsWith('_frame');
    if (!NOT_AN_EFFECT.test(type) && !url.endsWith('/favicon.ico')) {
      const request = { id, method, url, body: bodyOf(details), awaited: AWAITED.test(type) };
      isOurs = requests.classify(request, performance.now());
      if (isOurs) {
        requests.started(request, performance.now(), { type });
      }
    }
    if (isOurs && requests.watch && !requests.loading && onlyReads(details)) {
      rejections.follow(id);
    }
    onActivity(url);
  });
  const onEnd = ({ requestId }: { requestId: string }) => {
    requests.ended(requestId);
    onActivity();
  };
  news.on('answered', ({ requestId }) => requests.progressed(requestId, performance.now()));
  news.on('completed', onEnd);
  news.on('failed', onEnd);
}

/** The wire gate follows the writes. */
function onlyReads(details: Browser.webRequest.OnBeforeRequestDetails): boolean {
  return judgeRequest(readRequest(toSighting(details))) === 'read';
}

function bodyOf({ requestBody }: Browser.webRequest.OnBeforeRequestDetails): string {
  const bytes = requestBody?.raw?.[0]?.bytes;
  return bytes
    ? new TextDecoder().decode(bytes.slice(0, 800))
    : Object.keys(requestBody?.formData ?? {}).join();
}

interface NetworkEvent {
  requestId: string;
  loaderId?: string;
  type?: string;
  request?: { method: string; url: string; postData?: string };
  response?: { fromServiceWorker?: boolean; payloadData?: string };
}

/**
 * The debugger reports a request before the page's next answer to us, so settling cannot miss one. It
 * also sees what `webRequest` cannot: a socket's messages, and what a service worker answers.
 */
export function feedFromDebugger(
  cdp: TabDebugger,
  requests: Requests,
  onActivity: () => void,
): void {
  const open = new Map<string, TabRequest>();
  cdp.onEvent((method, params) => {
    if (method === DETACHED) {
      // Their ends will never be reported, and `webRequest` follows the same requests.
      for (const id of open.keys()) {
        requests.ended(id);
      }
      open.clear();
    }
    if (!method.startsWith('Network.')) {
      return;
    }
    const { requestId, loaderId, type = '', request, response } = params as NetworkEvent;
    const id = `cdp ${requestId}`;
    const now = performance.now();
    // A worker's script has no loader, and its end is told only to the worker's own debugger.
    if (method === 'Network.requestWillBeSent' && request && loaderId && AWAITED.test(type)) {
      const started = {
        id,
        method: request.method,
        url: request.url,
        body: request.postData ?? '',
        awaited: true,
      };
      open.set(id, started);
      requests.started(started, now, { type });
    } else if (request && type === 'EventSource') {
      requests.markStream(request.url);
    } else if (method === 'Network.responseReceived' || method === 'Network.dataReceived') {
      const started = open.get(id);
      if (started && response?.fromServiceWorker) {
        requests.classify(started, now);
      }
      open.delete(id);
      requests.progressed(id, now);
    } else if (method === 'Network.loadingFinished' || method === 'Network.loadingFailed') {
      open.delete(id);
      requests.ended(id);
    } else if (method === 'Network.webSocketFrameSent') {
      requests.classify({ method: 'SEND', url: id, body: response?.payloadData ?? '' }, now);
    }
    onActivity();
  });
}
