import Dexie, { type Table } from 'dexie';
import {
  MOST_SITES,
  type Section,
  SITE_MEMORY_VERSION,
  type SiteMemory,
  siteMemorySchema,
} from '../../protocol/site-memory';
import { announceChanges } from '../../storage/changes';

let opened: Table<SiteMemory, string> | undefined;

/** A database of its own, so that nothing that an earlier release stored has to change. */
function table(): Table<SiteMemory, string> {
  if (!opened) {
    const database = new Dexie('jevw-sites');
    announceChanges(database);
    database.version(1).stores({ sites: 'origin, used_at' });
    opened = database.table('sites');
  }
  return opened;
}

/** A memory that cannot be read is as good as none, and is learnt again. */
export async function loadSections(origin: string): Promise<Section[]> {
  return siteMemorySchema.safeParse(await table().get(origin)).data?.sections ?? [];
}

/** The latest used first. */
export async function loadSites(): Promise<SiteMemory[]> {
  const stored = await table().orderBy('used_at').reverse().toArray();
  return stored.flatMap((site) => siteMemorySchema.safeParse(site).data ?? []);
}

/** In one transaction, so that runs side by side lose nothing, and none puts back what the user has cleared. */
export function changeSite<Change extends { sections: Section[] }>(
  origin: string,
  change: (sections: Section[]) => Change,
): Promise<Change> {
  return table().db.transaction('rw', table(), async () => {
    const known = await loadSections(origin);
    const changed = change(known);
    const { sections } = changed;
    const used_at = new Date().toISOString();
    if (sections.length === 0) {
      await table().delete(origin);
      return changed;
    }
    await table().put({ v: SITE_MEMORY_VERSION, origin, used_at, sections });
    if (known.length === 0) {
      const unused = await table().orderBy('used_at').reverse().offset(MOST_SITES).primaryKeys();
      await table().bulkDelete(unused);
    }
    return changed;
  });
}

/** Returns the origins that were forgotten. */
export function forgetSites(
  isChosen: (site: Pick<SiteMemory, 'origin' | 'used_at'>) => boolean,
): Promise<string[]> {
  return table().db.transaction('rw', table(), async () => {
    const origins = await table().filter(isChosen).primaryKeys();
    if (origins.length > 0) {
      await table().bulkDelete(origins);
    }
    return origins;
  });
}
