import { ERROR_CODES } from '../../lib/protocol/error-codes';
import { problemSchema } from '../../lib/protocol/failure';
import { z } from '../../lib/protocol/zod';
import { gatesSchema } from './gates';

/** Scripts branch on these, so a code is never renamed or given another meaning. */
const OWN_CODES = [
  'attach.disconnected',
  'attach.bad-response',
  'attach.no-tab',
  'attach.navigate',
  'attach.still-thread',
  'pending.missing',
  'pending.stale',
  'pending.already-submitted',
  'pending.not-submitted',
  'pending.page-moved',
  'fill.not-committed',
  'submit.no-turn',
  'complete.timeout',
  'bridge.probe-failed',
  'extract.empty',
  'extract.flag-conflict',
  'extract.truncation-risk',
  'model.no-button',
  'model.tab-hidden',
  'model.menu-failed',
  'model.not-found',
  'model.submenu',
  'model.verify-failed',
  'file.not-found',
  'file.too-large',
  'file.inject-failed',
  'file.chip-missing',

  'attach.unknown-task',
  'file.unexpected',
  'mode.not-found',
  'mode.locked',
  'mode.verify-failed',
  'mode.computer',
  'submit.busy',
  'history.unavailable',
  'history.no-target',
  'history.unconfirmed',
  'batch.empty',
] as const;

/** The engine's codes pass through. `site.signed-out`, `site.quota` and `site.challenge` are there. */
const codeSchema = z.enum([...OWN_CODES, ...ERROR_CODES]);
export type Code = z.infer<typeof codeSchema>;

export const failureSchema = z.object({
  ok: z.literal(false),
  /** The gate that failed: attach, mode, model, files, fill, submit, complete, extract, history. */
  gate: z.string(),
  error_code: codeSchema,
  /** Names the cause and the cure. */
  error: z.string(),
  /** `error` as data, when it comes from the engine. */
  problem: problemSchema.optional(),
  /**
   * True only on proof that this call did not send the question: Submit was never activated, or
   * the site refused it. Otherwise it may have been sent, and must be looked for with `find`.
   * It is always false from `wait` and `extract`, unless the site's answer is a refusal.
   */
  unsent: z.boolean(),
  /** Where the tab was, if it is on a thread's final address. */
  url: z.string().nullable(),
  /** The gates that were passed before it. */
  gates: gatesSchema,
});
export type Failure = z.infer<typeof failureSchema>;

export class PerplexityError extends Error {
  readonly failure: Failure;

  constructor(failure: Failure) {
    super(failure.error);
    this.name = 'PerplexityError';
    this.failure = failure;
  }
}

/** After one of these, nothing more may be asked until the user has acted. */
export function isWall(code: Code): boolean {
  return code.startsWith('site.');
}
