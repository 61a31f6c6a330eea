import { ProblemError } from '../../wording/word-problem';

/** The document was replaced or removed before it answered. */
export class FrameGone extends ProblemError {
  constructor() {
    super('act.stale/page-changed');
  }
}

/** A dialog froze the page before it answered. */
export class DialogOpened extends ProblemError {
  constructor() {
    super('act.dialog-open/froze-page');
  }
}

/** The top frame shows something in which no script of ours can run. */
export class Unscriptable extends ProblemError {
  constructor() {
    super('page.restricted/shown');
  }
}

/** After an input, a page that has left or frozen is a sign that the input worked. */
export function unlessInterrupted(error: unknown): undefined {
  if (error instanceof FrameGone || error instanceof DialogOpened) {
    return undefined;
  }
  throw error;
}
