import type { FrameArgs, FrameMethod, FrameResult } from '../../protocol/frame';
import type { DrivenTab } from '../driven-tab';
import { FrameGone, Unscriptable } from '../link/interruptions';

/** Asks the top document. Undefined if another took its place meanwhile. */
export async function askTop<M extends FrameMethod>(
  tab: DrivenTab,
  method: M,
  args: FrameArgs[M],
  signal: AbortSignal,
): Promise<FrameResult<M> | undefined> {
  try {
    return await tab.ask(await tab.top(signal), method, args, signal);
  } catch (error) {
    if (error instanceof FrameGone) {
      return undefined;
    }
    throw error;
  }
}

export function unlessUnscriptable(error: unknown): undefined {
  if (error instanceof Unscriptable) {
    return undefined;
  }
  throw error;
}
