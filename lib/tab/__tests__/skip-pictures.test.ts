import { expect, test, vi } from 'vitest';
import { skipPictures } from '../skip-pictures';

test.each([
  ['nothing waits for them', 'click', [true], 1],
  ['a script waits for them', 'load', [true], 0],
  ['one in a frame has no size', 'click', [true, false], 0],
  ['no frame answers', 'click', [], 0],
])('when %s, pictures are skipped or not', async (_, type, areSized, times) => {
  const forgetPictures = vi.fn();
  const tab = {
    cdp: { send: async () => ({ result: { objectId: '1' }, listeners: [{ type }] }) },
    activity: { navigations: { forgetPictures } },
    frames: { generation: 1 },
    tryWithin: (work) => work,
    askAll: async () => areSized,
  };
  await skipPictures(tab, new AbortController().signal);
  expect(forgetPictures).toHaveBeenCalledTimes(times);
});
