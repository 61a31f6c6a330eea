import { isSameText } from '../protocol/same-question';
import { control, draft, isComputerOn } from './composer';
import { forgetProgress } from './progress';
import { revealLast } from './scrolling';
import { nextTurn, questions, type Wanted } from './turns';

interface Typed {
  turn: Wanted;
  /** The turn's place in the thread is still being looked for. */
  placing?: boolean;
  /** When Submit last heard a click, or the editor an Enter. */
  sentAt?: number;
  /** A click of ours was kept from the site, which is proof that it sent nothing. */
  withheld?: boolean;
}

let typed: Typed | undefined;

/** The question that we last typed into this document. */
export function lastTyped(): Typed | undefined {
  return typed;
}

export function noteTyped(turn: Wanted): void {
  typed = { turn };
  forgetProgress();
  addEventListener('click', guardSubmit, true);
  addEventListener('keydown', noteEnter, true);
}

export function afterFill(_field: HTMLElement, text: string): void {
  noteTyped(nextTurn(text));
  const noted = typed;
  if (noted && questions().length > 0) {
    // Which turn is the last shows only at the thread's end.
    noted.placing = true;
    void revealLast().then(() => Object.assign(noted, { turn: nextTurn(text), placing: false }));
  }
}

export function isAsTyped(): boolean {
  return !typed || (isSameText(draft() ?? '', typed.turn.question) && !isComputerOn());
}

/**
 * A saved draft can be merged into the editor at any moment, so the last comparison is made inside
 * the click itself, before the site hears it. A person's own clicks are left alone.
 */
function guardSubmit(event: Event): void {
  if (!typed || !(event.target instanceof Node) || !control('submit')?.contains(event.target)) {
    return;
  }
  if (event.isTrusted || isAsTyped()) {
    typed.sentAt = performance.now();
    return;
  }
  event.stopImmediatePropagation();
  event.preventDefault();
  typed.withheld = true;
}

function noteEnter(event: KeyboardEvent): void {
  if (typed && event.key === 'Enter' && !event.shiftKey) {
    typed.sentAt = performance.now();
  }
}
