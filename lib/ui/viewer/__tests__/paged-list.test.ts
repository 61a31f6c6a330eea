import { expect, test, vi } from 'vitest';
import { PagedList } from '../paged-list';

function listOf(stored: number[]) {
  const shown = [];
  const load = vi.fn(async (from = 0) => ({
    items: stored.slice(from, from + 2),
    next: from + 2 < stored.length ? from + 2 : null,
  }));
  const list = new PagedList(load, 2, (each) => shown.push(each));
  const settlesOn = (items) =>
    vi.waitFor(() => expect(shown.at(-1)).toMatchObject({ items, loading: false }));
  return { list, load, shown, settlesOn };
}

test('a list that is read again keeps its length, and changes all at once', async () => {
  const stored = [1, 2, 3, 4, 5];
  const { list, shown, settlesOn } = listOf(stored);
  list.read();
  list.more();
  await settlesOn([1, 2, 3, 4]);
  shown.length = 0;
  stored.unshift(0);
  list.read();
  await settlesOn([0, 1, 2, 3]);
  expect(shown).toHaveLength(1);
});

test('changes that come together cost one reading, and a failure passes with the next', async () => {
  const { list, load, shown, settlesOn } = listOf([1]);
  load.mockRejectedValueOnce(new Error('The worker restarted.'));
  list.read();
  list.read();
  await settlesOn([]);
  expect([load.mock.calls.length, shown.at(-1).error]).toEqual([
    1,
    expect.stringMatching(/restarted/),
  ]);
  list.read();
  await settlesOn([1]);
  expect(shown.at(-1).error).toBeUndefined();
});
