import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RunQueue } from '../run-queue';

const SLOTS = 2;
const PLACES = 3;
const settle = () => new Promise((resolve) => setImmediate(resolve));

test('jobs start in order, within the cap, whichever end, fail or give up', async () => {
  const moves = fc.array(
    fc.tuple(fc.constantFrom('add', 'add', 'add', 'end', 'fail', 'stop'), fc.nat(9)),
    { maxLength: 40, size: 'max' },
  );
  const property = fc.asyncProperty(moves, async (played) => {
    const queue = new RunQueue(SLOTS, PLACES);
    const present = [];
    for (const [move, pick] of played) {
      if (move === 'add') {
        const job = { stopper: new AbortController() };
        const onPlace = (place) => Object.assign(job, { place });
        const work = () =>
          new Promise((end, fail) => Object.assign(job, { place: 'working', end, fail }));
        const ended = queue.during({ signal: job.stopper.signal, onPlace }, work).catch((e) => e);
        if (present.length === SLOTS + PLACES) {
          expect(await ended).toMatchObject({ code: 'run.queue-full' });
        } else {
          present.push(job);
        }
      } else if (move === 'stop') {
        present.splice(SLOTS + (pick % PLACES), 1)[0]?.stopper.abort();
      } else {
        present.splice(pick % SLOTS, 1)[0]?.[move]();
      }
      await settle();
      const places = present.map((_, at) => (at < SLOTS ? 'working' : at - SLOTS + 1));
      expect(present.map(({ place }) => place)).toEqual(places);
    }
  });
  await fc.assert(property, { seed: 1 });
});
