import type { Action } from '../../goal/action';
import { answerByClick } from '../../goal/match/dialogs';
import type { Dialog } from '../../protocol/snapshot';
import { dialogText } from '../../wording/describe-dialog';
import { advance, doubt, finish, type Move } from './move';

function answerIn(action: Action | undefined, dialog: Dialog): string | undefined {
  if (action?.kind === 'dialog') {
    const accept = action.text === undefined ? 'accept' : `accept:${action.text}`;
    return action.accept ? accept : 'dismiss';
  }
  const value =
    action?.kind === 'set' && dialog.type === 'prompt' ? action.pairs.at(-1)?.value : undefined;
  return value && !value.described ? `accept:${value.text}` : answerByClick(action);
}

/** Answers as the goal says. A question about a click that the goal asked for is a yes, for the gates to judge. */
export function planDialog(
  dialog: Dialog,
  action: Action | undefined,
  followsOwnClick: boolean,
): Move {
  const answer = answerIn(action, dialog);
  if (answer) {
    return finish('DIALOG', undefined, answer);
  }
  if (dialog.type === 'alert' || (dialog.type === 'confirm' && followsOwnClick)) {
    return advance('DIALOG', undefined, 'accept');
  }
  return doubt('low_confidence', `The goal does not say how to answer "${dialogText(dialog)}".`);
}
