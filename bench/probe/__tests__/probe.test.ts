import { expect, test } from 'vitest';
import { startJev } from '../../../lib/decide/__tests__/servers';
import { chooseDecider } from '../../../lib/decide/choose';
import { CASES } from '../cases';
import { summarise } from '../report';
import { loadPage, rowsNamed, scoreCase, THRESHOLDS } from '../score';

async function probe(name, endpoints = {}, cases = CASES) {
  const decider = chooseDecider(name, endpoints, THRESHOLDS);
  return summarise(name, await Promise.all(cases.map((each) => scoreCase(decider, each))));
}

test('every label names a row of its page', () => {
  const lost = CASES.flatMap(({ page, right }) =>
    right.filter((label) => rowsNamed(label, loadPage(page)).length === 0),
  );
  expect(lost).toEqual([]);
  expect(CASES.length).toBeGreaterThanOrEqual(60);
});

test("local's wrong picks stay under 3%, and not by abstaining", async () => {
  const { wrong, cases, kinds } = await probe('local');
  expect(wrong / cases).toBeLessThan(0.03);
  expect(kinds.plain.right / kinds.plain.cases).toBeGreaterThan(0.7);
}, 60_000);

test('a decider that always clicks one row is scored as such, and an outage is not scored', async () => {
  const jev = await startJev({ action: 'click', click_target: '"Remember This Device"' });
  const cases = CASES.filter(({ page }) => page === 'gitea-sign-in');
  expect(await probe('jev', { jev: jev.settings }, cases)).toMatchObject({
    right: 2,
    wrong: 6,
    abstained: 0,
  });
  await expect(probe('jev', { jev: { url: jev.url } }, cases.slice(0, 1))).rejects.toThrow(
    /refused the key/,
  );
}, 60_000);
