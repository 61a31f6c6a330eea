import type { Action } from '../goal/action';
import { confirmations } from '../goal/match/dialogs';
import { isSearchBox, isTextField } from '../goal/match/kinds';
import { onlySelected } from '../goal/match/targets';
import type { ObservedRow } from '../protocol/row';
import type { StepRecord } from '../protocol/step-record';
import type { Audit, Evidence } from './evidence';

const ONLY_OPENS =
  /^(?:open|edit|view|visit|show|go|follow|expand|compose|new|start|continue|proceed)$/;

/** "Book the flight" is not over when its click has only brought up a form to fill in. */
function openedForm(verb: string, step: StepRecord, { observation }: Evidence): boolean {
  const { fields } = step.before;
  if (!fields || step.row?.facts.submits || step.receipt.op !== 'CLICK' || ONLY_OPENS.test(verb)) {
    return false;
  }
  const wasFilledIn = fields.some(
    (field) => field.facts.form?.id === step.row?.facts.form?.id && field.value,
  );
  const isSignOut = /^(?:sign|log) ?(?:out|off)/i.test(step.row?.name ?? '');
  return (
    !wasFilledIn &&
    !isSignOut &&
    observation.rows.some(
      (row) =>
        isTextField(row) && !isSearchBox(row) && !fields.some(({ name }) => name === row.name),
    )
  );
}

/** A file that was only chosen is not uploaded while the page offers a button for that. */
function awaitsSending({ receipt, row }: StepRecord, { observation }: Evidence): boolean {
  const hasLeft = receipt.effects.some((effect) => effect === 'request' || effect === 'navigation');
  const isSender = (other: ObservedRow) =>
    other.role === 'button' &&
    other.idx !== row?.idx &&
    !other.ops.includes('UPLOAD') &&
    /^(?:start )?upload\b/i.test(other.name);
  return !hasLeft && observation.rows.some(isSender);
}

function verbOf(action: Action): string | undefined {
  if (action.kind === 'click') {
    return action.manner === 'verb' ? action.target.tokens[0]?.terms[0] : undefined;
  }
  return action.kind === 'submit' ? action.verb : undefined;
}

/** The step only began the action: there is more to scroll, or a question or a form came of it. */
export function isUnfinished(action: Action, step: StepRecord, { evidence, acts }: Audit): boolean {
  const { observation } = evidence;
  if (action.kind === 'scroll') {
    const isLast = acts.slice(acts.indexOf(step)).every((each) => each.receipt.op === action.op);
    const canGoOn = step.row
      ? acts.findLast((each) => each.receipt.op === action.op)?.receipt.effects.length !== 0
      : isLast && observation.canScroll[action.op === 'SCROLL_UP' ? 'up' : 'down'];
    return action.toEnd && canGoOn;
  }
  const next = acts[acts.indexOf(step) + 1];
  if (action.kind === 'upload' && action.sends && !next) {
    return awaitsSending(step, evidence);
  }
  if (
    action.kind === 'click' &&
    action.manner === 'place' &&
    !next &&
    onlySelected(step, observation)
  ) {
    return true;
  }
  const verb = verbOf(action);
  const wasInModal = step.before.modal !== undefined || step.row?.facts.region === 'dialog';
  const isAsking =
    verb !== undefined &&
    !next &&
    !wasInModal &&
    (confirmations(verb, observation).length > 0 || openedForm(verb, step, evidence));
  const wasDeclined =
    next !== undefined &&
    (next.receipt.op === 'DIALOG'
      ? next.value === 'dismiss'
      : next.row?.ops.includes('TYPE_TEXT') !== true &&
        /^(?:cancel|no)\b|^取消$/i.test(next.row?.name ?? ''));
  return (
    isAsking || (wasDeclined && !evidence.task.goal.match(/dismiss|cancel|decline|\bno\b|取消/i))
  );
}
