import { expect, test } from 'vitest';
import { EffectWindow } from '../../page/watch/effect-window';
import { Requests } from '../activity/requests';

const post = (body) => ({
  id: '1',
  method: 'POST',
  url: 'http://a.test/graphql',
  body,
  awaited: true,
});

function watchedAfterPolling() {
  const requests = new Requests();
  for (const now of [0, 1000, 2000]) {
    requests.classify(post(`{"query":"unread","since":${now}}`), now);
  }
  requests.watch = { window: new EffectWindow(), young: false };
  return requests;
}

test('polling is no effect, and is not waited for', () => {
  const requests = watchedAfterPolling();
  const poll = post('{"query":"unread","since":3000}');
  requests.classify(poll, 3000);
  requests.started(poll, 3000);
  expect([requests.watch.window.verdict(9000).effects, requests.arePending(3001)]).toEqual([
    [],
    false,
  ]);
});

test('another body to the same address is an effect, waited for within a bound', () => {
  const requests = watchedAfterPolling();
  const save = post('{"query":"archive"}');
  requests.classify(save, 3000);
  requests.started(save, 3000);
  expect(requests.watch.window.verdict(3000).effects).toEqual(['request']);
  expect([requests.arePending(13_000), requests.arePending(19_000)]).toEqual([true, false]);
});
