import { Ban, Check, CircleHelp, type LucideIcon, Minus, RefreshCw, X } from 'lucide-preact';
import type { Receipt } from '../protocol/receipt';
import { describeStep } from '../wording/describe-step';
import { inPageWords } from '../wording/page-words';

const LOOKS: Record<Receipt['result'], [icon: LucideIcon, tone: string]> = {
  ok: [Check, 'good'],
  no_effect: [Minus, 'warning'],
  unknown: [CircleHelp, 'warning'],
  stale: [RefreshCw, 'neutral'],
  refused: [Ban, 'warning'],
  blocked: [Ban, 'bad'],
  error: [X, 'bad'],
};

export function looksOf({ op, result }: Receipt) {
  return LOOKS[op === 'BLOCKED' ? 'blocked' : result];
}

/** A run's result, or the line under a step, gives the reason for giving up. */
export function stepWords(receipt: Receipt): string {
  const detail = receipt.op === 'BLOCKED' ? null : receipt.detail && inPageWords(receipt.detail);
  return describeStep({ ...receipt, detail });
}
