import { join } from 'node:path';
import type { BrowserCommand } from './browser-command';

/** `keep` runs the browser until `stop`; `borrow`, for as long as this caller stays connected. */
export type SupervisorRequest =
  { want: 'keep' | 'borrow'; command: BrowserCommand } | { want: 'stop' };

export type SupervisorReply = { pid: number; headless: boolean } | { error: string };

export function supervisorRecord(home: string): string {
  return join(home, 'sockets', 'keeper.address');
}
