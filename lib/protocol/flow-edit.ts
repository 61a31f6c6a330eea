import { z } from './zod';

const text = z.string().max(10_000);

/** One change to a stored flow. Steps count from 1, checks and reads among them, as they are shown. */
export const flowEditSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('name'), name: text }),
  /** A variable, a secret or a value that is read. */
  z.object({ kind: z.literal('rename'), from: text, to: text }),
  /** Every run uses this value, or else the recorded one, and none is asked for. */
  z.object({ kind: z.literal('fix'), variable: text, value: text.optional() }),
  z.object({ kind: z.literal('unfix'), variable: text }),
  z.object({ kind: z.literal('delete'), step: z.int() }),
  /** A check, or with `into` a value to read. It goes after that step, or else last. */
  z.object({
    kind: z.literal('add'),
    words: text,
    into: text.optional(),
    after: z.int().optional(),
  }),
]);
export type FlowEdit = z.infer<typeof flowEditSchema>;
