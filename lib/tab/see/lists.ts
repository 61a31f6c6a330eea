import type { FrameLists, ListQuery } from '../../protocol/lists';
import type { DrivenTab } from '../driven-tab';
import { readFrames } from './frame-tree';
import { partsInScope, type Scope } from './observe';
import type { RowNumbers } from './row-numbers';

/** The lists of each frame that may be read, the top frame first. */
export async function readLists(
  tab: DrivenTab,
  rows: RowNumbers,
  options: ListQuery & Scope,
  signal: AbortSignal,
): Promise<FrameLists[]> {
  const query = { recipe: options.recipe };
  const frames = await readFrames(tab, (link) => tab.ask(link, 'lists', query, signal), signal);
  return partsInScope(frames, options).map(({ link, content }, at) => ({
    ...content,
    isTop: at === 0,
    aim: (aim) => tab.ask(link, 'aimAtList', aim, signal),
    rowOf: (id) => rows.numberOf(link, id),
    anyRowOf: (page) => page.rows.find(({ idx }) => rows.find(idx)?.link === link)?.idx,
  }));
}
