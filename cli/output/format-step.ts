import type { Receipt } from '../../lib/protocol/receipt';
import { describeStep } from '../../lib/wording/describe-step';

export function formatStep(receipt: Receipt): string {
  return `${String(receipt.step + 1).padStart(3)}. ${describeStep(receipt)}`;
}
