import { draftRecord, storeRecord } from './record-step';
import type { StepContext } from './step-context';

/**
 * A change that an application asks of a site directly has its receipt first, as an act does.
 * `request` resolves to what went wrong, if anything did. If it throws, the receipt stays `unknown`.
 */
export async function recordRequest(
  context: StepContext,
  name: string,
  signal: AbortSignal,
  request: () => Promise<string | undefined>,
): Promise<string | undefined> {
  const record = await draftRecord(context, {
    decision: { op: 'WAIT', target: null, value: null, confidence: 1 },
    observation: await context.page.observe({}, signal),
    source: 'caller',
    cycle: context.steps.length,
  });
  Object.assign(record.receipt, { op: 'REQUEST', name });
  const key = await storeRecord(context, record);
  const started = performance.now();
  const fault = await request();
  await context.receipts.complete(key, {
    ...record.receipt,
    result: fault === undefined ? 'ok' : 'error',
    effects: ['request'],
    duration_ms: Math.round(performance.now() - started),
    detail: fault ?? null,
  });
  return fault;
}
