import type { Database } from '../receipts/database';
import { DEFAULT_SETTINGS, parseSettings, type Settings, settingsSchema } from './schema';

// They hold keys. A content script can read `chrome.storage.local`, but its IndexedDB is the page's.
const KEY = 'settings';

export async function loadSettings({ settings }: Database): Promise<Settings> {
  return parseSettings(await settings.get(KEY));
}

/** Saves the `settings` that `change` returns, if any. No other tab can write in between. */
export function updateSettings<Change extends { settings?: Settings }>(
  database: Database,
  change: (stored: Settings) => Change,
): Promise<Change> {
  return database.transaction('rw', database.settings, async () => {
    // Saving is how the user replaces settings that cannot be read.
    const stored = settingsSchema.catch(DEFAULT_SETTINGS).parse(await database.settings.get(KEY));
    const changed = change(stored);
    if (changed.settings) {
      await database.settings.put(changed.settings, KEY);
    }
    return changed;
  });
}
