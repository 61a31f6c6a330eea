/** The document was replaced or removed before it answered. */
export class FrameGone extends Error {}

/** A dialog froze the page before it answered. */
export class DialogOpened extends Error {}

/** After an input, either is a sign that the input worked. */
export function unlessInterrupted(error: unknown): undefined {
  if (error instanceof FrameGone || error instanceof DialogOpened) {
    return undefined;
  }
  throw error;
}
