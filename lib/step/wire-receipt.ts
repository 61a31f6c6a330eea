import type { Problem } from '../protocol/errors';
import type { Receipt } from '../protocol/receipt';
import { mainWrites, type Traffic, toUnsent, toWrite } from '../protocol/writes';
import { describeOutcome, describeUnsent } from '../wording/describe-request';
import { describeIntent } from '../wording/describe-step';
import { isProblem, problem } from '../wording/problem';
import { explain } from '../wording/word-problem';

/** How the wire gate knows a step. */
export const ownerOf = ({ run_id, step }: Receipt) => `${run_id} ${step}`;

export function droppedBy(receipt: Receipt, { dropped }: Traffic) {
  return { act: describeIntent(receipt), requests: describeUnsent(dropped) };
}

/** Why the gate dropped a step's requests, if it did. */
export function dropProblem(receipt: Receipt, traffic: Traffic): Problem | undefined {
  const reasons = traffic.dropped.map(({ why }) => why);
  const harm = reasons.find((why) => why !== 'unasked' && why !== 'read-only');
  if (reasons.length === 0) {
    return undefined;
  }
  const params = droppedBy(receipt, traffic);
  if (reasons.includes('read-only')) {
    return problem('gate.read-only/request', params);
  }
  if (mainWrites(traffic).length > 0) {
    return problem('gate.refused/partly-sent', params);
  }
  return harm
    ? problem('gate.needs-approval/request', { ...params, harm })
    : problem('gate.refused/unasked-write', params);
}

/** The receipt with what the wire showed: a dropped write undoes its step, and a lost reply puts it in doubt. */
export function withTraffic(receipt: Receipt, traffic: Traffic): Receipt {
  const listed = { ...receipt, writes: traffic.sent.map(toWrite) };
  const dropped = dropProblem(receipt, traffic);
  if (dropped) {
    return {
      ...listed,
      ...explain(dropped),
      result: mainWrites(traffic).length > 0 ? 'error' : 'refused',
      effects: receipt.effects.filter((effect) => effect !== 'request' && effect !== 'navigation'),
      would_send: traffic.dropped.map(toUnsent),
    };
  }
  const write = mainWrites(traffic).find(({ outcome }) => outcome === 'cut-off');
  if (write) {
    return {
      ...listed,
      ...explain('run.in-doubt/write', { outcome: describeOutcome(write) }),
      result: 'unknown',
    };
  }
  const { error_code: _, problem: doubt, ...answered } = listed;
  return isProblem(doubt, 'run.in-doubt/write')
    ? { ...answered, result: 'ok', detail: null }
    : listed;
}
