import type { Receipt } from '../../lib/protocol/receipt';

export function formatStep(receipt: Receipt): string {
  return `${String(receipt.step + 1).padStart(3)}. ${receipt.op} ${receipt.name ?? ''} ${receipt.result}`;
}
