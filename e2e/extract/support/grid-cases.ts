import { bundle } from '../../input/support/bundle';
import type { Site } from '../../support/site';
import { MENU, people } from './records';

/** The function of grids.js that draws it, how many records it gets, and its options. */
export const GRIDS: Record<string, [string, number, object]> = {
  'AG Grid, virtual rows': ['agGrid', 500, {}],
  'AG Grid, a pinned column': ['agGrid', 200, { pins: true }],
  'AG Grid, virtual rows in pages': ['agGrid', 230, { grid: { pagination: true } }],
  'TanStack Virtual, fixed heights': ['virtualList', 500, {}],
  'TanStack Virtual, measured heights': ['virtualList', 200, { measures: true }],
  'DataTables, pages': ['dataTable', 157, {}],
  'DataTables, a header apart': ['dataTable', 57, { scrollY: 150 }],
};

export async function serveGrid(site: Site, [draw, count, options]: (typeof GRIDS)[string]) {
  const records = people(count);
  site.serve({ '/grids.js': await bundle('../../extract/support/grids.js') });
  const call = `${draw}(root, ${JSON.stringify(records)}, ${JSON.stringify(options)})`;
  const html = `${MENU}<div id=root></div><script src=/grids.js></script><script>${call}</script>`;
  return { url: site.page(html), records };
}
