import { Ban, Check, CircleHelp, type LucideIcon, Minus, Pause, RefreshCw, X } from 'lucide-preact';
import type { Receipt } from '../protocol/receipt';
import { describeIntent, describeStep } from '../wording/describe-step';
import { wasUsersChoice } from '../wording/run-state';

const LOOKS: Record<Receipt['result'], [icon: LucideIcon, tone: string]> = {
  ok: [Check, 'good'],
  no_effect: [Minus, 'warning'],
  unknown: [CircleHelp, 'warning'],
  stale: [RefreshCw, 'neutral'],
  refused: [Ban, 'warning'],
  blocked: [Ban, 'bad'],
  error: [X, 'bad'],
};

const PAUSES: Receipt['error_code'][] = ['gate.needs-approval', 'run.needs-user'];

function isPause({ op, error_code }: Receipt): boolean {
  return op === 'BLOCKED' && PAUSES.includes(error_code);
}

export function looksOf(receipt: Receipt): [icon: LucideIcon, tone: string] {
  if (isPause(receipt)) {
    return [Pause, 'warning'];
  }
  if (receipt.op === 'BLOCKED' && wasUsersChoice(receipt)) {
    return [Ban, 'neutral'];
  }
  return LOOKS[receipt.op === 'BLOCKED' ? 'blocked' : receipt.result];
}

/** A run's result, or the line under a step, gives the reason for giving up. */
export function stepWords(receipt: Receipt): string {
  if (receipt.op === 'DONE' && receipt.detail === 'person') {
    return 'You said that it is finished';
  }
  if (receipt.op === 'BLOCKED' && wasUsersChoice(receipt)) {
    return 'Stopped at your word';
  }
  if (receipt.op === 'WAIT' && receipt.result === 'ok' && receipt.detail && !receipt.writes) {
    return receipt.detail;
  }
  if (receipt.would_send && receipt.result === 'refused') {
    return `${describeIntent(receipt)}: its request was held back`;
  }
  const shown =
    receipt.op === 'BLOCKED' ? { ...receipt, detail: null, problem: undefined } : receipt;
  return isPause(receipt) ? 'Paused for you' : describeStep(shown, 'pages');
}
