import { setTimeout as sleep } from 'node:timers/promises';
import { PerplexityError } from '../../protocol';
import { needsUser } from '../failures';
import type { ConsoleContext } from './context';

const MIN_CONFIDENCE = 0.5;
const PAUSE_MS = 3_000;
/** Errors in the user's input, which a retry cannot fix. */
const BEYOND_REMEDY = /^(pending\.|args\.|model\.(not-found|submenu))/;

/**
 * Runs a step and, if Jev advises it, once more through the same gates. Only these three steps
 * are offered, because none of them can send.
 */
export async function recovering<T>(
  context: ConsoleContext,
  step: 'fill' | 'wait' | 'extract',
  work: (remedy: { reload: boolean }) => Promise<T>,
): Promise<T> {
  try {
    return await work({ reload: false });
  } catch (error) {
    if (!(error instanceof PerplexityError)) {
      throw error;
    }
    const code = error.failure.error_code;
    const isHopeless = needsUser(code) || BEYOND_REMEDY.test(code);
    const hint = isHopeless ? undefined : await context.judge.advise(step, error.failure);
    if (!hint) {
      throw error;
    }
    const applied = hint.route !== 'escalate' && hint.confidence >= MIN_CONFIDENCE;
    context.gates.jev_recovery = { ...hint, applied, attempts: applied ? 1 : 0 };
    if (!applied) {
      throw error;
    }
    if (hint.route === 'wait-longer') {
      await sleep(PAUSE_MS);
    }
    return work({ reload: hint.route === 'reload-and-retry' });
  }
}
