import type { Database } from '../receipts/database';
import { parseSettings, type Settings } from './schema';

// They hold keys. A content script can read `chrome.storage.local`, but its IndexedDB is the page's.
const KEY = 'settings';

export async function loadSettings({ settings }: Database): Promise<Settings> {
  return parseSettings(await settings.get(KEY));
}

export async function saveSettings(database: Database, settings: Settings): Promise<void> {
  await database.settings.put(settings, KEY);
}
