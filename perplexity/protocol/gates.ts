import { z } from '../../lib/protocol/zod';

const ok = z.boolean();

/** The evidence of each gate. A call reports those that it ran; a caller merges them. */
export const gatesSchema = z
  .object({
    attach: z.object({ ok, created: z.boolean(), tab_count: z.int(), url: z.string() }),
    mode: z.object({ ok, from: z.string().nullable(), to: z.string() }),
    model: z.object({ ok, from: z.string().nullable(), to: z.string(), attempts: z.int() }),
    files: z.object({
      ok,
      injected: z.array(
        z.object({
          name: z.string(),
          size: z.int(),
          mime: z.string(),
          already_attached: z.boolean().optional(),
        }),
      ),
      chips: z.array(z.string()),
    }),
    fill: z.object({
      ok,
      attempts: z.int(),
      method: z.string(),
      composer_before: z.string(),
      /** What came of each attempt. */
      tries: z.array(z.string()),
      /** It took a reload. */
      recovered: z.boolean().optional(),
    }),
    submit: z.object({
      ok,
      /** `delayed-ownership`: the turn was found only in the library. */
      mechanism: z.enum(['button', 'delayed-ownership']),
      actions: z.array(z.string()),
      /** The editor's text had changed since the fill, and was typed again before the send. */
      recovered: z.boolean().optional(),
    }),
    send: z.object({ chips_cleared: z.boolean() }),
    complete: z.object({
      ok,
      new_seen: z.boolean(),
      done_seen: z.boolean(),
      method: z.enum(['icon+stable', 'length-only']),
      /** The signs that showed the end, joined by `+`. */
      signal: z.string(),
      stable: z.boolean(),
      chars: z.int(),
      studied: z.boolean(),
      generating: z.boolean(),
      /** The signs disagreed at some point: the stop icon lingered, or left early. */
      contradiction: z.boolean(),
      deadline_extensions: z.int(),
      elapsed_s: z.number(),
      started: z.string(),
      completed: z.string(),
    }),
    expand: z.enum(['clicked', 'none']),
    scroll: z.object({
      settled: z.boolean(),
      rounds: z.int(),
      container: z.boolean(),
      prose: z.int(),
      warning: z.string().optional(),
    }),
    extract: z.object({ ok, chars: z.int() }),
  })
  .partial();
export type Gates = z.infer<typeof gatesSchema>;
