import type { Flow } from '../protocol/flow';
import { readReceipts } from '../storage/receipts/receipt-store';
import type { Services } from './state/services';

/** A run that died with the browser marked nothing on its flow, but its receipts tell. */
export async function withDoubt({ database, runs }: Services, flow: Flow): Promise<Flow> {
  const { in_doubt, last_run } = flow;
  // The step that a live run is taking is `unknown` too.
  if (in_doubt || last_run === undefined || runs.find(last_run)) {
    return flow;
  }
  const { receipts } = await readReceipts(database, last_run);
  return { ...flow, in_doubt: receipts.some(({ result }) => result === 'unknown') };
}
