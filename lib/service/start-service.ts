import { browser } from 'wxt/browser';
import type { Predicate } from '../protocol/predicate';
import { openDatabase } from '../storage/receipts/database';
import type { Sessions } from '../tab/session-api';
import { Attention } from './attention';
import { keepHistory } from './history-methods';
import { serveHost } from './host-port';
import { releaseUnheldWake } from './keep-awake';
import { recoverRuns } from './recover-runs';
import { createRouter } from './router';
import { ruledSessions } from './ruled-sessions';
import { RunRegistry } from './run-registry';
import type { Application } from './services';
import { SessionSecrets } from './session-secrets';
import { Tethers } from './tether';
import { serveUi } from './ui-port';

/** Chrome stops a worker that has called no extension API for 30 s, even in the middle of a run. */
const KEEP_ALIVE_MS = 20_000;

/** Call it synchronously as the worker starts: Chrome wakes a worker only for listeners added then. */
export function startService(
  sessions: Sessions,
  predicates: readonly Predicate[],
  application: Application,
): void {
  const runs = new RunRegistry();
  const database = openDatabase();
  const services = {
    sessions: ruledSessions(sessions, database),
    predicates,
    runs,
    database,
    secrets: new SessionSecrets(),
    attention: new Attention(sessions),
    tethers: new Tethers(),
    recovered: Promise.resolve(),
  };
  const serve = createRouter(services, application);
  runs.listen((run) => services.attention.follow(run));
  keepHistory(services);
  // A store that cannot be read fails the next run, which is where the user hears of it.
  services.recovered = recoverRuns(services).catch(() => {});
  releaseUnheldWake();
  // Content scripts may use this area unless told otherwise, which older Chromes refuse to be.
  browser.storage.local.setAccessLevel({ accessLevel: 'TRUSTED_CONTEXTS' }).catch(() => {});
  serveHost(serve);
  serveUi(serve);
  setInterval(() => {
    if (runs.summaries.length > 0) {
      void browser.runtime.getPlatformInfo();
    }
  }, KEEP_ALIVE_MS);
}
