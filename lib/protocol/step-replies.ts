// All that a single step has to parse. Building the other schemas takes longer than the step does.

import { EFFECTS } from './effects';
import { ERROR_CODES } from './error-codes';
import { failureSchema, problemSchema } from './failure';
import { receiptSchema } from './receipt';
import { downloadSchema, readingSchema, snapshotDiffSchema, snapshotSchema } from './snapshot';
import { unsentSchema, writeSchema } from './writes';
import { z } from './zod';

/** The content of an event or a result is parsed by the call that it is for. */
export const replySchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('event'), id: z.string(), event: z.unknown() }),
  z.object({ kind: z.literal('result'), id: z.string(), result: z.unknown() }),
  z.object({ kind: z.literal('failure'), id: z.string(), failure: failureSchema }),
]);

/** Sent twice for a step that touches the page: the intent (`unknown`), then the outcome. */
export const receiptEventSchema = z.object({ type: z.literal('receipt'), receipt: receiptSchema });

const shownSchema = z.union([snapshotSchema, snapshotDiffSchema]);

const VERDICT = {
  ok: z.boolean(),
  error_code: z.enum(ERROR_CODES).optional(),
  /** What went wrong, or what else a caller should know. */
  reason: z.string().optional(),
  problem: problemSchema.optional(),
  writes: z.array(writeSchema).default([]),
};

export const outcomeSchema = z.object({
  ...VERDICT,
  rung: z.int(),
  effects: z.array(z.enum(EFFECTS)),
  would_send: z.array(unsentSchema).optional(),
  /** What a page's tool answered. */
  returned: z.string().optional(),
});

const ENDING = {
  downloads: z.array(downloadSchema).optional(),
  /** What to ask a person, if the act waits for that. */
  approval: z.object({ id: z.string(), message: z.string() }).optional(),
  run_id: z.string(),
  snapshot: shownSchema,
};

export const STEP_RESULTS = {
  hello: z.object({
    version: z.string(),
    name: z.string(),
    user_agent: z.string(),
    /** The same until the browser restarts. */
    boot: z.string().optional(),
    /** An older extension would ignore `read_only`, `rehearse` and `proof`. */
    has_wire_gate: z.boolean().optional(),
  }),
  open: snapshotSchema.extend({ run_id: z.string().optional() }),
  snapshot: shownSchema,
  act: outcomeSchema.extend(ENDING),
  /** `steps` ends with the one that failed, whose `error_code` and `reason` are also the reply's. */
  steps: z.object({ ...VERDICT, steps: z.array(outcomeSchema), ...ENDING }),
  read: readingSchema,
};
