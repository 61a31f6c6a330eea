import { expect, test } from '../support/fixtures';
import { GRIDS, serveGrid } from './support/grid-cases';

for (const [name, grid] of Object.entries(GRIDS)) {
  test(`${name}: every record once @slow`, async ({ client, site }) => {
    const { url, records } = await serveGrid(site, grid);
    expect(await client.call('extract', { url })).toMatchObject({ complete: false });
    const all = await client.call('extract', { all_pages: true, pace_ms: 0 });
    expect(all.rows.map(Object.values)).toEqual(records.map(Object.values));
    expect(all.columns.join().toLowerCase()).toBe('name,city,code');
    expect(all.reason).toBeUndefined();
  });
}
