import { expect, test } from 'vitest';
import { WriteLog } from '../write-log';

const payment = { method: 'POST', url: 'http://a.test/pay', isBeacon: false, navigates: false };

test("a write is the user's though the news of their click comes after it", () => {
  const log = new WriteLog();
  log.enter(payment, 1005);
  log.userActed(1040, 1000);
  expect(log.sentByOthers).toMatchObject([{ isUsers: true }]);
  expect(log.enter(payment, 9000)?.isRoutine).toBe(false);
});

test("a write from before their click is the page's", () => {
  const log = new WriteLog();
  log.enter(payment, 900);
  log.userActed(1040, 1000);
  expect(log.sentByOthers).toMatchObject([{ isUsers: false }]);
});
