import type { FrameArgs, FrameResult } from '../../protocol/frame';
import type { ObservedRow } from '../../protocol/row';
import type { DrivenTab } from '../driven-tab';
import type { FrameLink } from '../link/frame-link';

export type FrameSnapshot = FrameResult<'snapshot'> & { rows: ObservedRow[] };

const lastReceived = new WeakMap<FrameLink, { serial: number; rows: ObservedRow[] }>();

/** The frame sends only the rows that have changed. Each of the others is the same object as before. */
export async function askSnapshot(
  tab: DrivenTab,
  link: FrameLink,
  wanted: FrameArgs['snapshot'],
  signal: AbortSignal,
): Promise<FrameSnapshot> {
  const last = lastReceived.get(link);
  const snapshot = await tab.ask(link, 'snapshot', { ...wanted, since: last?.serial }, signal);
  const known = new Map([...(last?.rows ?? []), ...snapshot.changed].map((row) => [row.idx, row]));
  const rows = snapshot.ids.flatMap((id) => known.get(id) ?? []);
  lastReceived.set(link, { serial: snapshot.serial, rows });
  return { ...snapshot, rows };
}
