import { browser } from 'wxt/browser';
import { STOP_COMMAND } from '../protocol/identity';
import type { Predicate } from '../protocol/predicate';
import { type Database, openDatabase } from '../storage/receipts/database';
import { loadSettings } from '../storage/settings/store';
import type { Sessions } from '../tab/session-api';
import { rulesOf } from '../validate/site-list';
import { serveHost } from './connections/host-port';
import { OpenRequests } from './connections/open-requests';
import { serveUi } from './connections/ui-port';
import { releaseUnheldWake } from './methods/browser';
import { keepHistory } from './methods/history';
import { createRouter } from './router';
import { activeBatches, recoverBatches } from './rows/run-batch';
import { keepSchedules } from './rows/schedules';
import { recoverRuns } from './runs/recover-runs';
import { ActiveRuns } from './state/active-runs';
import { Notifier } from './state/notifier';
import type { Application } from './state/services';
import { SessionSecrets } from './state/session-secrets';

/** Chrome stops a worker that has called no extension API for 30 s, even in the middle of a run. */
const KEEP_ALIVE_MS = 20_000;

/** Call it synchronously as the worker starts: Chrome wakes a worker only for listeners added then. */
export function startService(
  sessions: Sessions,
  predicates: readonly Predicate[],
  application: Application,
): void {
  const runs = new ActiveRuns();
  const database = openDatabase();
  const services = {
    sessions: withUserRules(sessions, database),
    predicates,
    runs,
    database,
    secrets: new SessionSecrets(),
    notifier: new Notifier(sessions),
    requests: new OpenRequests(),
    recovered: Promise.resolve(),
  };
  const serve = createRouter(services, application);
  runs.listen((run) => services.notifier.follow(run));
  keepHistory(services);
  // A store that cannot be read fails the next run, which is where the user hears of it.
  services.recovered = recoverRuns(services).catch(() => {});
  recoverBatches(services).catch(() => {});
  keepSchedules(services);
  releaseUnheldWake();
  // Content scripts may use this area unless told otherwise, which older Chromes refuse to be.
  browser.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
  browser.commands.onCommand.addListener((name) => {
    if (name === STOP_COMMAND) {
      for (const batch of activeBatches.values()) {
        batch.stop();
      }
      runs.stopAll();
    }
  });
  serveHost(serve);
  serveUi(serve);
  setInterval(() => {
    if (runs.summaries.length + activeBatches.size > 0) {
      void browser.runtime.getPlatformInfo();
    }
  }, KEEP_ALIVE_MS);
}

/** Every use of a tab comes through here, so no method has to remember the user's rules. */
function withUserRules(sessions: Sessions, database: Database): Sessions {
  return {
    ...sessions,
    async use(request, work) {
      const { sites, pause_before } = await loadSettings(database);
      return sessions.use({ ...request, rules: rulesOf(sites), pauseWords: pause_before }, work);
    },
  };
}
