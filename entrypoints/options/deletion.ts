import type { FlowSummary } from '../../lib/protocol/flow';
import type { Entry, HistoryFilter } from '../../lib/protocol/history';
import { entryPages, workerSource } from '../../lib/storage/receipts/source';
import type { Caller } from '../../lib/ui/worker-connection';
import { isLive } from '../../lib/wording/run-state';
import { ProblemError } from '../../lib/wording/word-problem';

/** One transaction holds up the writing of receipts, so a long list goes in many. */
const BATCH = 500;

/** What the user is asked about. Nothing else is deleted, whatever has been added meanwhile. */
export interface Deletion {
  entries: Entry[];
  /** How many match but are in progress, and so stay. */
  running: number;
  /** The flows that hold the same goals. */
  flows: FlowSummary[];
  /** How many remembered sites go too. They do only with everything. */
  sites: number;
  isEverything: boolean;
}

export async function planDeletion(worker: Caller, filter: HistoryFilter): Promise<Deletion> {
  const found: Entry[] = [];
  for await (const page of entryPages(workerSource(worker), filter)) {
    found.push(...page);
  }
  const entries = found.filter(({ run }) => !(run && isLive(run)));
  if (entries.length === 0 && found.length > 0) {
    throw new ProblemError('session.busy/delete');
  }
  const isEverything = Object.values(filter).every((part) => part === undefined);
  const goals = new Set(entries.map(({ run }) => run?.goal));
  const { flows } = await worker.call('flows', {});
  return {
    entries,
    running: found.length - entries.length,
    flows: flows.filter(({ goal }) => isEverything || goals.has(goal)),
    sites: isEverything ? (await worker.call('sites', {})).sites.length : 0,
    isEverything,
  };
}

export async function deleteEntries(worker: Caller, entries: Entry[]): Promise<void> {
  for (let from = 0; from < entries.length; from += BATCH) {
    const run_ids = entries.slice(from, from + BATCH).map(({ run_id }) => run_id);
    await worker.call('delete_runs', { run_ids });
  }
}

/** One that has gone since it was listed is no failure. */
export async function removeFlows(worker: Caller, flows: FlowSummary[]): Promise<void> {
  const stored = new Set((await worker.call('flows', {})).flows.map(({ id }) => id));
  for (const { id } of flows.filter((flow) => stored.has(flow.id))) {
    await worker.call('remove_flow', { id });
  }
}
