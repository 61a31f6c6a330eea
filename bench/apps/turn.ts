import mime from 'mime';
import type { Connection } from '../../host/connection';
import type { RunEvent } from '../../lib/protocol/messages';
import type { Download, Snapshot } from '../../lib/protocol/snapshot';
import type { Goal } from './app';
import type { Evidence } from './verdict';

/** One try at a goal, in a tab that is open at its first page. */
export interface Turn {
  goal: Goal;
  client: Connection;
  session: string;
  opened: Snapshot;
  /** What was done, a line a step. It outlives a crash. */
  log: string[];
  /** Notes the facts as they are before the first approval. */
  beforeApproval(): Promise<void>;
}

/** What jevw says of a turn. The facts say whether it is so. */
export interface Claim {
  status: Evidence['status'];
  reason?: string;
  errorCode?: string;
  url?: string;
  answer?: string;
  downloads?: Download[];
}

export function uploadsOf({ files = {} }: Goal) {
  return Object.entries(files).map(([name, content]) => ({
    path: `/${name}`,
    name,
    mime: mime.getType(name) ?? 'application/octet-stream',
    base64: Buffer.from(content).toString('base64'),
  }));
}

export function logReceipts(log: string[]) {
  return (event: RunEvent) => {
    if (event.type === 'receipt' && event.receipt.result !== 'unknown') {
      const { op, role, name, value, result } = event.receipt;
      const parts = [op, role, name !== null && `"${name}"`, value && `= ${value}`, `(${result})`];
      log.push(parts.filter(Boolean).join(' '));
    }
  };
}
