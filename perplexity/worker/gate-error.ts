import type { Wall } from '../page/walls';
import type { Code } from '../protocol/failure';

/** A gate that failed. The message names the cause and the cure. */
export class GateError extends Error {
  readonly code: Code;

  constructor(code: Code, message: string) {
    super(message);
    this.code = code;
  }
}

export const DRIFT_CURE = 'Look at the tab, and run `perplexity console drift`.';

export function stopAt(wall: Wall | null): void {
  if (wall) {
    throw new GateError(wall.error_code, wall.message);
  }
}
