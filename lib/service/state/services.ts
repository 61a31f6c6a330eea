import type { Predicate } from '../../protocol/predicate';
import type { Database } from '../../storage/receipts/database';
import type { Sessions } from '../../tab/session-api';
import type { Call } from '../connections/call';
import type { OpenRequests } from '../connections/open-requests';
import type { ActiveRuns } from './active-runs';
import type { Notifier } from './notifier';
import type { SessionSecrets } from './session-secrets';

/** Further methods by name, from an application built on the engine. Each parses its own params. */
export type Application = ReadonlyMap<
  string,
  (services: Services, params: unknown, call: Call) => Promise<unknown>
>;

/** What the handlers share for the life of the worker. */
export interface Services {
  sessions: Sessions;
  predicates: readonly Predicate[];
  database: Database;
  runs: ActiveRuns;
  secrets: SessionSecrets;
  notifier: Notifier;
  requests: OpenRequests;
  /** The runs that the last worker left have been dealt with. */
  recovered: Promise<void>;
}
