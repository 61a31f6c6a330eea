import type { RunState } from '../loop/run-state';
import type { RunOptions, RunSummary } from '../protocol/run';
import type { Database } from '../receipts/database';

/** What `resume` needs. Keys, the values of secrets and the contents of files are left out. */
export interface Checkpoint {
  options: Omit<RunOptions, 'secrets' | 'files' | 'caller' | 'models'>;
  secretNames: string[];
  secretHome: string;
  state: RunState;
}

export interface StoredRun {
  summary: RunSummary;
  checkpoint?: Checkpoint;
}

export function storedRuns(database: Database) {
  return database.table<StoredRun, string>('runs');
}
