import { expect, test } from 'vitest';
import { WriteLog } from '../../../wire/write-log';
import { TabWire } from '../tab-wire';

test('a request whose end is told before it is paused awaits no reply', async () => {
  const listeners = [];
  const send = async (method) => {
    if (method === 'Fetch.continueRequest') {
      throw new Error('{"code":-32602,"message":"Invalid InterceptionId."}');
    }
  };
  const sessions = { frameSessions: new Set(), workerSessions: new Set(), holdNewFrames() {} };
  const cdp = { attached: true, onEvent: (each) => listeners.push(each), send, ...sessions };
  const heard = {};
  const requests = { on: (stage, listener) => (heard[stage] = listener) };
  const tab = { id: 1, cdp, requests, waiter: { notify() {} } };
  const log = new WriteLog();
  await new TabWire(tab, log, () => false).interception.turnOn();
  const permit = { owner: 'save', mayWrite: true };
  log.begin({ permit, url: 'https://a.test/', commits: true }, 0).inputBegins(0);

  const request = { method: 'POST', url: 'https://a.test/notes', headers: {} };
  heard.started({ ...request, requestId: '1', type: 'xmlhttprequest' });
  heard.failed({ requestId: '1', error: 'net::ERR_ABORTED' });
  for (const listener of listeners) {
    listener('Fetch.requestPaused', { requestId: 'job', resourceType: 'XHR', request });
  }
  const outcomes = () => new Set(log.trafficOf('save').sent.map(({ outcome }) => outcome));
  await expect.poll(outcomes).toEqual(new Set(['unreached']));
});
