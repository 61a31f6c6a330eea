import type { Database } from '../storage/receipts/database';
import { loadSettings } from '../storage/settings/store';
import type { Sessions } from '../tab/session-api';

/** Every use of a tab comes through here, so no method has to remember the user's rules. */
export function ruledSessions(sessions: Sessions, database: Database): Sessions {
  return {
    ...sessions,
    async use(request, work) {
      const { sites, pause_before } = await loadSettings(database);
      return sessions.use({ ...request, rules: sites, pauseWords: pause_before }, work);
    },
  };
}
