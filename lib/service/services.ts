import type { RunEvent } from '../protocol/messages';
import type { Predicate } from '../protocol/predicate';
import type { Database } from '../storage/receipts/database';
import type { Sessions } from '../tab/session-api';
import type { Attention } from './attention';
import type { RunRegistry } from './run-registry';
import type { SessionSecrets } from './session-secrets';
import type { Tethers } from './tether';

/** A connection: one caller of the host, or one of the extension's own pages. */
export interface Peer {
  kind: 'host' | 'ui';
  gone: AbortSignal;
  /** For a peer that outlasts connections: its latest. */
  current?: Peer;
}

/** One request in progress. */
export interface Call {
  /** A UUID: the request's own, if that is one. */
  id: string;
  confirms?: boolean;
  /** Waits until the caller is connected and, if it confirms intents, has confirmed the last. */
  ready?(signal: AbortSignal): Promise<void>;
  peer: Peer;
  emit(event: RunEvent): void;
}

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
  runs: RunRegistry;
  secrets: SessionSecrets;
  attention: Attention;
  tethers: Tethers;
  /** The runs that the last worker left have been dealt with. */
  recovered: Promise<void>;
}
