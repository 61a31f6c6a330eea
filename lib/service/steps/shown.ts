import type { ObservedRow } from '../../protocol/row';
import { type Observation, type Snapshot, toSnapshot } from '../../protocol/snapshot';
import { diffSnapshots } from '../../protocol/snapshot-diff';
import type { Scrubber } from '../../redact/scrubber';
import type { Session } from '../../tab/session-api';

/** Single steps also see the tools that a page offers. */
export const LOOK = { tools: true } as const;

export interface Showing {
  links?: boolean;
  /** A snapshot of some rows is nothing to compare the next one with. */
  find?: string;
  /** Nor is one that the caller may not read. */
  isAside?: boolean;
}

const lastSent = new WeakMap<Session, Snapshot>();

/** The page as a caller is sent it. */
export async function show(
  session: Session,
  scrubber: Scrubber,
  observation: Observation,
  { links, find, isAside }: Showing,
): Promise<Snapshot> {
  const withLink = (row: ObservedRow) => (links ? { ...row, href: row.facts.href } : row);
  const dropped = session.takeDropped();
  const snapshot = scrubber.scrub({
    ...toSnapshot({ ...observation, rows: observation.rows.map(withLink) }),
    alerts: observation.alerts.length > 0 ? observation.alerts : undefined,
    tabs: await session.viewer.tabs(),
    dropped: dropped.length > 0 ? dropped : undefined,
  });
  if (find === undefined && !isAside) {
    lastSent.set(session, snapshot);
  }
  return snapshot;
}

export async function showOrDiff(
  session: Session,
  scrubber: Scrubber,
  observation: Observation,
  showing: Showing & { diff?: boolean },
) {
  const before = lastSent.get(session);
  const snapshot = await show(session, scrubber, observation, showing);
  return showing.diff ? diffSnapshots(before, snapshot) : snapshot;
}
