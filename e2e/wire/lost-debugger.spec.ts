import { expect, test } from '../support/hands';
import { INSERT_FRAME, NO_DEBUGGER, OTHER_EXTENSION } from '../support/other-extension';
import { arrived, button, json, send } from './support/pages';

test.use(OTHER_EXTENSION);

test('when the debugger is lost during an act, rules keep its deletions from leaving', async ({
  hands,
  site,
}) => {
  const later = `setTimeout(() => ${send('POST', '/items/4/delete')}.then(() => hits.push(1)), 1000)`;
  await hands.open(button('Details', `${INSERT_FRAME}; ${send('DELETE', '/items/3')}; ${later}`));
  expect(await hands.click('Details')).toMatchObject({
    ok: false,
    error_code: 'gate.needs-approval',
  });
  await expect.poll(() => hands.page('hits')).toEqual([1]);
  expect(arrived(site)).toEqual([]);
});

test('with no debugger, a deletion still needs approval, and read-only still holds', async ({
  hands,
  site,
}) => {
  site.serve({ '/items/3/delete': json({}), '/notes': json({}) });
  await hands.open(
    `${button('Details', send('POST', '/items/3/delete'))}<button onclick="${send('POST', '/notes').replaceAll('"', "'")}">More</button>${NO_DEBUGGER}`,
  );
  await hands.snapshot();
  expect((await hands.click('Details')).error_code).toBe('gate.needs-approval');
  expect((await hands.click('More', { read_only: true })).error_code).toBe('gate.read-only');
  expect(arrived(site)).toEqual([]);
  expect((await hands.click('Details', { yes: true })).writes).toMatchObject([{ status: 200 }]);
});

test('a request that is made after the worker was stopped is still judged', async ({
  hands,
  site,
  devtools,
}) => {
  await hands.open(button('Details', ''));
  await hands.click('Details');
  const outcome = hands.page(
    `new Promise((resolve) => { const go = () => fetch('/items/3/delete', { method: 'POST' }).then(() => 'sent', () => 'dropped').then(resolve); window.go = go })`,
  );
  await expect.poll(() => hands.page('typeof go')).toBe('function');
  // What is paused for a worker in its last moments is lost with it, so the test waits those out.
  await devtools.inWorker('globalThis.isOld = true');
  await devtools.stopWorker();
  await expect.poll(() => devtools.inWorker('"isOld" in globalThis').catch(() => true)).toBe(false);
  // So is what leaves just as the next one takes the tab over, which it has done once it answers.
  await hands.snapshot();
  await hands.page('void go()');
  expect(await outcome).toBe('dropped');
  expect(arrived(site)).toEqual([]);
});
