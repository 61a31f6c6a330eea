import { JevwError } from '../../protocol/errors';

/** The document was replaced or removed before it answered. */
export class FrameGone extends JevwError {
  constructor() {
    super('act.stale', 'The page has changed since the snapshot.');
  }
}

/** A dialog froze the page before it answered. */
export class DialogOpened extends JevwError {
  constructor() {
    super('act.dialog-open', 'A dialog is open. Answer it first, with DIALOG accept or dismiss.');
  }
}

/** The top frame shows something in which no script of ours can run. */
export class Unscriptable extends JevwError {
  constructor() {
    super('page.restricted', 'Chrome keeps extensions out of this page.');
  }
}

/** After an input, a page that has left or frozen is a sign that the input worked. */
export function unlessInterrupted(error: unknown): undefined {
  if (error instanceof FrameGone || error instanceof DialogOpened) {
    return undefined;
  }
  throw error;
}
