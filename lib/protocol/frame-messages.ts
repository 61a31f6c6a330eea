import type { FrameMethod } from './frame';
import { z } from './zod';

export interface FrameCall {
  method: FrameMethod;
  args: unknown;
}

/** Calls that are run in order, and answered together. */
export interface FrameBatch {
  id: number;
  calls: FrameCall[];
}

export const frameMessageSchema = z.discriminatedUnion('kind', [
  /** With an `error`, the results end before the call that threw, and no later call was run. */
  z.object({
    kind: z.literal('answers'),
    id: z.int(),
    answers: z.array(z.object({ result: z.unknown().optional() })),
    error: z.string().optional(),
  }),
  /** The page changed; sent once until the worker looks again. */
  z.object({ kind: z.literal('changed') }),
  /** Elements were added, which may have listeners; sent once until `size` is called. */
  z.object({ kind: z.literal('grew') }),
  /** The content script waits for a frame to be drawn. */
  z.object({ kind: z.literal('draws') }),
  /** The page itself asked to go back or forward. */
  z.object({ kind: z.literal('traversing') }),
  /** Real input arrived at this time of day. It may be ours or the user's. */
  z.object({ kind: z.literal('touched'), at: z.number() }),
  /** The user pressed Stop on the bar. */
  z.object({ kind: z.literal('stop') }),
  /** The user clicked this row while asked to pick one, or pressed Escape. */
  z.object({ kind: z.literal('picked'), id: z.int().optional() }),
  z.object({ kind: z.literal('greeted'), token: z.string() }),
]);
export type FrameMessage = z.infer<typeof frameMessageSchema>;
