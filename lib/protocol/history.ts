import { problemSchema } from './failure';
import { runSummarySchema } from './run';
import { z } from './zod';

/** A goal, one `act`, or what an application built on the engine did in one call. */
const kindSchema = z.enum(['run', 'step', 'call']);

const stateSchema = z.enum([
  'running',
  'asking',
  'paused',
  'done',
  'rehearsed',
  'stopped',
  'blocked',
  'exhausted',
  'failed',
  'no_effect',
  'unknown',
]);

/** What the viewer lists for the receipts of one `run_id`. */
export const entrySchema = z.object({
  run_id: z.string(),
  kind: kindSchema,
  title: z.string(),
  url: z.string(),
  started_at: z.string(),
  state: stateSchema,
  /** For a goal: the addresses that it has been at, from the one where it began. */
  pages: z.array(z.string()).optional(),
  /** Joined on reading: what a goal is waiting to be told. */
  question: z.object({ detail: z.string(), problem: problemSchema.optional() }).optional(),
  /** Joined on reading, for a goal. */
  run: runSummarySchema.optional(),
});
export type Entry = z.infer<typeof entrySchema>;

export const historyFilterSchema = z.object({
  run_id: z.string().optional(),
  /** Words that the title, the addresses and the id must hold between them. */
  text: z.string().optional(),
  kind: kindSchema.optional(),
  done: z.boolean().optional(),
});
export type HistoryFilter = z.infer<typeof historyFilterSchema>;

/** The time and id of the last entry that was looked at. */
export const historyCursorSchema = z.tuple([z.string(), z.string()]);
export type HistoryCursor = z.infer<typeof historyCursorSchema>;
