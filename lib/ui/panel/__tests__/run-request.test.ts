import { expect, test } from 'vitest';
import { toRunRequest } from '../run-request';

const draft = { goal: ' Click Save ', address: 'example.com', site: '', expect: '' };
const web = { id: 7, url: 'https://shop.test/' };
const newTab = { id: 8, url: 'chrome://newtab/' };

test('the tab is the default place, unless Chrome keeps extensions out of it', () => {
  expect(toRunRequest(draft, web)).toEqual({
    goal: 'Click Save',
    tab: 7,
    session: 'tab-7',
    expect: [],
  });
  expect(toRunRequest(draft, newTab)).toEqual({
    goal: 'Click Save',
    url: 'https://example.com/',
    expect: [],
  });
});

test.each([
  [{ goal: ' \n' }, web, 'args.goal'],
  [{ where: 'address', address: ' ' }, web, 'args.url'],
  [{ where: 'tab' }, newTab, 'page.restricted'],
  [{ where: 'tab' }, undefined, 'tab.not-found'],
])('%j in %j is %s', (fields, tab, code) => {
  expect(() => toRunRequest({ ...draft, ...fields }, tab)).toThrow(
    expect.objectContaining({ code }),
  );
});
