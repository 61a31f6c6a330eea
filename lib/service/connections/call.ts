import type { Reply, RunEvent } from '../../protocol/messages';

/** A connection: one caller of the host, or one of the extension's own pages. */
export interface Peer {
  kind: 'host' | 'ui';
  gone: AbortSignal;
  /** The caller's latest connection, if this peer stands for all of its connections. */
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

/** Serves one message from a peer. It never rejects: a failure is a reply. */
export type Serve = (message: unknown, peer: Peer, send: (reply: Reply) => void) => Promise<void>;
