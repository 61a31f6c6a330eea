import { join } from 'node:path';
import { restoreDatabase, valuesOf } from './support/database';
import { LESSONS, lessonPage } from './support/lessons';
import { expect, test } from './support/shop';
import { samplesWith } from './support/story';

/** Runs a lesson's goal with other values than the taught ones, and says who chose each act. */
async function rerun(client, name, url) {
  const { goal, other, expect: text } = LESSONS[name];
  const task = { url, goal, vars: other, expect: text ? [text] : [], decider: 'local' };
  const sources = [];
  const result = await client.call('run', task, ({ receipt }) => {
    if (receipt?.result === 'ok' && !/^(WAIT|DONE)$/.test(receipt.op)) {
      sources.push(receipt.source);
    }
  });
  expect(result.status, JSON.stringify(result)).toBe('done');
  return sources;
}

for (const { commit, folder, json } of samplesWith('flows-database.json')) {
  const dump = json('flows-database.json');
  const stored = valuesOf(dump, 'flows');
  const lessons = Object.entries(LESSONS).filter(([name]) =>
    stored.some(({ url }) => url.endsWith(`/${name}`)),
  );
  const empty = { ...dump, stores: dump.stores.map((store) => ({ ...store, values: [] })) };

  test(`${commit}: the stored flows open whole`, async ({ jevw, client, devtools }) => {
    await devtools.inWorker(restoreDatabase, ['jevw-flows', dump]);
    const ids = (flows) => flows.map(({ id }) => id).sort();
    expect(ids((await client.call('flows', {})).flows)).toEqual(ids(stored));
    for (const [name] of lessons) {
      const file = json(`flow-${name}.json`);
      expect(JSON.parse((await jevw(['flows', 'export', file.id])).stdout)).toMatchObject(file);
    }
  });

  for (const [name, { acts, other, isBeyondLocal }] of lessons) {
    const replayed = acts(other).map(() => 'replay');

    test(`${commit}: "${name}" replays, stored and imported`, async ({
      shop,
      jevw,
      client,
      devtools,
    }) => {
      await devtools.inWorker(restoreDatabase, ['jevw-flows', dump]);
      expect(await rerun(client, name, shop.page(name, lessonPage(name)))).toEqual(replayed);
      expect(shop.acts()).toEqual(acts(other));

      await devtools.inWorker(restoreDatabase, ['jevw-flows', empty]);
      expect((await jevw(['flows', 'import', join(folder, `flow-${name}.json`)])).code).toBe(0);
      expect(await rerun(client, name, shop.page(name, lessonPage(name)))).toEqual(replayed);
      expect(shop.acts()).toEqual(acts(other));
    });

    if (!isBeyondLocal) {
      test(`${commit}: local finishes "${name}" on a changed page, with no act twice`, async ({
        shop,
        client,
        devtools,
      }) => {
        await devtools.inWorker(restoreDatabase, ['jevw-flows', dump]);
        const sources = await rerun(client, name, shop.page(name, lessonPage(name, 'Extras')));
        expect(shop.acts()).toEqual(acts(other));
        expect(sources.join(' ')).toMatch(/^(replay )+local( local)*$/);
      });
    }
  }
}
