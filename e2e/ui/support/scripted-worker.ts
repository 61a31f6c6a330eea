import type { Page } from '@playwright/test';
import { POPUP_URL } from './popup-page';

/**
 * Opens the popup with the test in the worker's place, for the states that a real run reaches only
 * by accident or by luck of timing. Returns the requests that the popup sends, and a way to tell it more.
 */
export async function openScripted(page: Page, runs, receipts = []) {
  const requests = [];
  await page.exposeFunction('toWorker', (request) => {
    requests.push(request);
    return { watch: { runs }, receipts: { receipts, next: null } }[request.method] ?? {};
  });
  await page.addInitScript(() => {
    // It remembers the last result that was seen, and tests share a browser.
    localStorage.clear();
    const listeners = [];
    window.toPopup = (reply) => listeners.map((listener) => listener(reply));
    chrome.runtime.connect = () => ({
      onMessage: { addListener: (listener) => listeners.push(listener) },
      onDisconnect: { addListener() {} },
      postMessage: async (request) =>
        toPopup({ kind: 'result', id: request.id, result: await toWorker(request) }),
    });
  });
  await page.goto(POPUP_URL);
  const sent = (method) => requests.filter((request) => request.method === method);
  return {
    answers: () => sent('answer').map((request) => request.params.answer),
    emit: (event) =>
      page.evaluate((reply) => toPopup(reply), { kind: 'event', id: sent('watch')[0].id, event }),
  };
}
