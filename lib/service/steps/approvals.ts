import type { ObservedRow } from '../../protocol/row';
import type { Session } from '../../tab/session-api';

/** All that a person is asked about. It stays in the worker, since a request's key holds its values. */
export interface Held {
  /** The act's `approvalKey`. If the page differs by the time of the answer, so does that. */
  key: string;
  requests?: string[];
  assumed: Map<number, ObservedRow>;
}

const waiting = new WeakMap<Session, Held & { id: string }>();

export function askApproval(session: Session, message: string, held: Held) {
  const id = crypto.randomUUID();
  waiting.set(session, { ...held, id });
  return { id, message };
}

/** An approval is good once, and only for the session's next act. */
export function takeApproval(session: Session, id: string | undefined): Held | undefined {
  const held = waiting.get(session);
  waiting.delete(session);
  return held?.id === id ? held : undefined;
}
