import { messageOf, toDetail } from '../protocol/errors';
import { RECEIPT_VERSION, type Receipt } from '../protocol/receipt';
import { ProblemError } from '../wording/word-problem';
import type { StepContext } from './step-context';

type Context = Pick<StepContext, 'runId' | 'receipts' | 'ready'> & {
  clean(receipt: Receipt): Receipt;
};

/** Loading an address can act, so it has its receipt first. `look` runs while the outcome is stored. */
export async function recordOpen<T>(
  { runId, receipts, ready, clean }: Context,
  url: string,
  signal: AbortSignal,
  load: () => Promise<void>,
  look: () => Promise<T>,
): Promise<T> {
  const intent = clean({
    v: RECEIPT_VERSION,
    run_id: runId,
    step: 0,
    ts: new Date().toISOString(),
    cycle: 0,
    url,
    op: 'GO',
    target: null,
    role: null,
    name: null,
    value: url,
    source: 'caller',
    reason: null,
    confidence: 1,
    state_sig: '',
    result: 'unknown',
    rung: null,
    effects: [],
    duration_ms: null,
    detail: null,
    pre_gate: null,
    escalated: false,
  });
  const key = await receipts.add(intent).catch((error) => {
    throw new ProblemError('receipt.write-failed/intent', { cause: messageOf(error) });
  });
  const started = performance.now();
  const complete = (outcome: Partial<Receipt>) => {
    const duration_ms = Math.round(performance.now() - started);
    return receipts.complete(key, clean({ ...intent, rung: 1, duration_ms, ...outcome }));
  };
  try {
    await ready?.(signal);
    await load();
  } catch (error) {
    const why = toDetail(error);
    const result = signal.aborted ? 'unknown' : /^gate/.test(why.error_code) ? 'refused' : 'error';
    await complete({ result, ...why }).catch(() => {});
    throw error;
  }
  return (await Promise.all([look(), complete({ result: 'ok', effects: ['navigation'] })]))[0];
}
