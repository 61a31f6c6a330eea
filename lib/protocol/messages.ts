import { batchEventSchema, outcomesEventSchema, rowEventSchema } from './batch';
import type { Failure } from './errors';
import { recordsEventSchema } from './extraction';
import { runSummarySchema } from './run';
import { receiptEventSchema } from './step-replies';
import { z } from './zod';

/** From a client to the worker. `method` and `params` are checked against `METHODS` on arrival. */
export const requestSchema = z.object({
  /** A `run`, `resume` or `act` that is sent again under the same UUID acts once. */
  id: z.string(),
  method: z.string(),
  params: z.unknown(),
  /** No act is made until the caller has confirmed its intent with `heard`. */
  confirms: z.boolean().optional(),
});
export type Request = z.infer<typeof requestSchema>;

export const eventSchema = z.discriminatedUnion('type', [
  /** The run started, asked a question, got its answer, or ended. */
  z.object({ type: z.literal('run'), run: runSummarySchema }),
  receiptEventSchema,
  recordsEventSchema,
  batchEventSchema,
  outcomesEventSchema,
  rowEventSchema,
]);
export type RunEvent = z.infer<typeof eventSchema>;

/** From the worker to a client, under the id of its request. */
export type Reply =
  | { kind: 'event'; id: string; event: RunEvent }
  | { kind: 'result'; id: string; result: unknown }
  | { kind: 'failure'; id: string; failure: Failure };

/**
 * From the host to the worker. Chrome closes the port on a message above 1 MB, so the JSON of a
 * request comes in parts, to be joined until `last`.
 */
export const fromHostSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('part'), client: z.int(), text: z.string(), last: z.boolean() }),
  z.object({ kind: z.literal('gone'), client: z.int() }),
  /** Sent every `HOST_BEAT_MS`, so that a frozen host can be told from an idle one. */
  z.object({ kind: z.literal('alive') }),
]);
export type FromHost = z.infer<typeof fromHostSchema>;

/** From the worker to the host, which passes `reply` to that client as one line of JSON. */
export interface ToHost {
  client: number;
  reply: Reply;
}
