import { EFFECTS } from './effects';
import { ERROR_CODES } from './error-codes';
import { problemSchema } from './failure';
import { OPS } from './ops';
import { unsentSchema, writeSchema } from './writes';
import { z } from './zod';

export const RECEIPT_VERSION = 1;

export const receiptSchema = z.object({
  v: z.literal(RECEIPT_VERSION),
  run_id: z.string(),
  /** From 0, and unique in its run. `cycle` is not, because WAIT is free. */
  step: z.int(),
  ts: z.string(),
  cycle: z.int(),
  url: z.string(),
  /** `REQUEST` is a change that an application asked of the site directly; `name` says which. */
  op: z.enum([...OPS, 'REQUEST']),
  target: z.int().nullable(),
  role: z.string().nullable(),
  name: z.string().nullable(),
  /** The text of the row, card or list item that the target is in. */
  item: z.string().optional(),
  /** What was typed, chosen or pressed. Never a secret, nor anything typed into a secret field. */
  value: z.string().nullable(),
  /** Who decided. `loop` is the free WAIT on a busy page, and the end of a run that nobody answered. */
  source: z.enum(['jev', 'local', 'llm', 'caller', 'replay', 'escalation', 'loop']),
  /** Why the step was escalated. */
  reason: z.string().nullable(),
  confidence: z.number(),
  state_sig: z.string(),
  /** `unknown` is an intent whose outcome was never recorded. */
  result: z.enum(['unknown', 'ok', 'no_effect', 'stale', 'refused', 'blocked', 'error']),
  /** The last rung used; 0 when the page was not touched. */
  rung: z.int().nullable(),
  effects: z.array(z.enum(EFFECTS)),
  duration_ms: z.number().nullable(),
  detail: z.string().nullable(),
  /** The decision that a gate rejected on the way to this one. */
  pre_gate: z
    .object({
      op: z.string(),
      target: z.int().nullable(),
      confidence: z.number(),
      reason: z.string(),
    })
    .nullable(),
  escalated: z.boolean(),
  error_code: z.enum(ERROR_CODES).optional(),
  /** `detail` as data, where it says what went wrong. */
  problem: problemSchema.optional(),
  /** The state-changing requests that the act started. A WAIT may bring those of an earlier step up to date. */
  writes: z.array(writeSchema).optional(),
  /** Those that the wire gate dropped. */
  would_send: z.array(unsentSchema).optional(),
  timing: z
    .object({ observe: z.number(), decide: z.number(), act: z.number(), settle: z.number() })
    .optional(),
});
export type Receipt = z.infer<typeof receiptSchema>;
