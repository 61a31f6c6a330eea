import { browser } from 'wxt/browser';
import { dialogSchema } from '../protocol/snapshot';
import { z } from '../protocol/zod';
import { parseRows, rowsKey, type SavedRows } from './see/saved-rows';
import type { HeldTab } from './tab-stack';
import type { Watch } from './wire/wire-watch';

/** What is kept of a session across a restart of the worker, for as long as the browser runs. */
export interface SavedSession {
  tabs: HeldTab[];
  reservedRows: number;
  /** The wire gate was watching. */
  watch?: Watch;
  rows?: SavedRows;
}

type Named = readonly [name: string, saved: SavedSession];

const STORAGE_KEY = 'sessions';
const savedSchema = z
  .array(
    z.tuple([
      z.string(),
      z.object({
        tabs: z.array(z.object({ id: z.int(), own: z.boolean(), dialog: dialogSchema.optional() })),
        reservedRows: z.int(),
        watch: z.enum(['ordinary', 'readOnly']).optional(),
      }),
    ]),
  )
  .catch([]);

export function saveSessions(sessions: Named[]): void {
  const ended = sessions.filter(([, { tabs }]) => tabs.length === 0);
  void browser.storage.session.remove(ended.map(([name]) => rowsKey(name)));
  void browser.storage.session.set({
    [STORAGE_KEY]: sessions.filter(([, { tabs }]) => tabs.length > 0),
  });
}

/** Without the tabs that have closed since. */
export async function loadSessions(): Promise<Named[]> {
  const [stored, openTabs] = await Promise.all([
    browser.storage.session.get(),
    browser.tabs.query({}),
  ]);
  const open = new Set(openTabs.map(({ id }) => id));
  return savedSchema.parse(stored[STORAGE_KEY]).map(([name, saved]) => {
    const tabs = saved.tabs.filter(({ id }) => open.has(id));
    return [name, { ...saved, tabs, rows: parseRows(stored[rowsKey(name)]) }];
  });
}
