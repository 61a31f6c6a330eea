import { isIntent } from '../../protocol/is-intent';
import type { Receipt } from '../../protocol/receipt';
import type { RunSummary } from '../../protocol/run';
import { isLive } from '../../wording/run-state';

/** Newest first; a later summary of a run replaces an earlier one. */
export function mergeRuns(known: RunSummary[], later: RunSummary[]): RunSummary[] {
  const byId = new Map([...known, ...later].map((run) => [run.run_id, run]));
  return [...byId.values()].sort((a, b) => b.started_at.localeCompare(a.started_at));
}

/** The stored receipts and the live ones race, so an intent never replaces its own outcome. */
export function mergeReceipts(known: Receipt[], more: Receipt[]): Receipt[] {
  const byStep = new Map(known.map((receipt) => [receipt.step, receipt]));
  for (const receipt of more) {
    if (!isIntent(receipt) || !byStep.has(receipt.step)) {
      byStep.set(receipt.step, receipt);
    }
  }
  return [...byStep.values()].sort((a, b) => a.step - b.step);
}

/** A run that asks, else one that is running, else the newest if the user has yet to see its end. */
export function runToOpenOn(runs: RunSummary[], seenId: string | null): RunSummary | undefined {
  const live = runs.filter(isLive);
  const unseen = runs[0]?.run_id === seenId ? undefined : runs[0];
  return live.find((run) => run.phase === 'asking') ?? live[0] ?? unseen;
}

/** A decider may wait many times in a row, and one line says as much as sixty. */
export function foldWaits(receipts: Receipt[]): Receipt[] {
  return receipts.filter((each, at) => each.op !== 'WAIT' || receipts[at - 1]?.op !== 'WAIT');
}
