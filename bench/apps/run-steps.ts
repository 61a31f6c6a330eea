import { setTimeout as sleep } from 'node:timers/promises';
import type { Op } from '../../lib/protocol/ops';
import type { ActResult } from '../../lib/protocol/requests';
import type { Download, Snapshot } from '../../lib/protocol/snapshot';
import type { RowName, Step } from './app';
import { describeName, describeRow, fittingRows, nearestRows } from './find-row';
import { type Claim, logReceipts, type Turn, uploadsOf } from './turn';

const APPEAR_MS = 5000;
const LOOK_AGAIN_MS = 250;

class StepFailure extends Error {}

/** Does a goal's steps as an agent would, through `act`. No act is ever repeated. */
export async function runSteps(turn: Turn): Promise<Claim> {
  const downloads: Download[] = [];
  let seen = turn.opened;
  for (const [index, step] of (turn.goal.steps ?? []).entries()) {
    try {
      const result = await act(turn, seen, step);
      seen = result.snapshot;
      downloads.push(...(result.downloads ?? []));
    } catch (error) {
      if (!(error instanceof StepFailure)) {
        throw error;
      }
      const [op, row] = step;
      const reason = `Step ${index + 1}, ${op}${row ? ` ${describeName(row)}` : ''}: ${error.message}`;
      return { status: 'stopped', reason, url: seen.url, downloads };
    }
  }
  return { status: 'done', reason: 'Every step was ok.', url: seen.url, downloads };
}

async function act(
  turn: Turn,
  seen: Snapshot,
  step: Step,
  { mayLookAgain = true } = {},
): Promise<ActResult> {
  const { goal, client, session, log } = turn;
  const request = { session, op: step[0] as Op, ...(await argumentsOf(turn, seen, step)) };
  let result = await client.call('act', request, logReceipts(log));
  if (result.error_code === 'gate.needs-approval' && goal.destroys) {
    await turn.beforeApproval();
    result = await client.call('act', { ...request, yes: true }, logReceipts(log));
  }
  // The page was not touched, so an agent finds the row in the new snapshot.
  if (result.error_code === 'act.stale' && result.rung === 0 && mayLookAgain) {
    return act(turn, result.snapshot, step, { mayLookAgain: false });
  }
  if (!result.ok) {
    throw new StepFailure(`${result.error_code}: ${result.reason}`);
  }
  return result;
}

async function argumentsOf(turn: Turn, seen: Snapshot, [op, row, value]: Step) {
  const target = row ? await findRow(turn, seen, row, op) : undefined;
  if (op === 'UPLOAD') {
    return { target, file: uploadsOf(turn.goal).find(({ name }) => name === value) };
  }
  if (op === 'DRAG' && value) {
    return { target, value: String(await findRow(turn, seen, value, op)) };
  }
  return { target, value: value as string | undefined };
}

async function findRow({ client, session }: Turn, seen: Snapshot, wanted: RowName, op: string) {
  const deadline = Date.now() + APPEAR_MS;
  // A row's twin may be among those that were left out.
  const lookAtAll = () => client.call('snapshot', { session, all: true });
  let { rows, dialog } = seen.omitted > 0 ? await lookAtAll() : seen;
  for (;;) {
    const fitting = fittingRows(rows, wanted, op);
    if (fitting[0] && fitting.length === 1) {
      return fitting[0].idx;
    }
    if (dialog) {
      throw new StepFailure(`a dialog is open: ${dialog.message}`);
    }
    if (Date.now() > deadline) {
      const shown = fitting.length > 0 ? fitting : nearestRows(rows, wanted);
      const lines = [`${fitting.length} rows fit.`, ...shown.map(describeRow)];
      throw new StepFailure(lines.join('\n  '));
    }
    await sleep(LOOK_AGAIN_MS);
    ({ rows, dialog } = await lookAtAll());
  }
}
