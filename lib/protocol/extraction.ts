import { problemSchema } from './failure';
import { z } from './zod';

export const extractOptionsSchema = z.object({
  url: z.string().optional(),
  /** The columns to give, each as `name` or `name=column`. */
  fields: z.array(z.string().trim().min(1)).min(1).optional(),
  /** Which of the result's `lists`, from 1. */
  list: z.int().positive().optional(),
  all_pages: z.boolean().default(false),
  /** Implies `all_pages`. */
  max_pages: z.int().positive().optional(),
  /** The least time from one request for a page to the next. */
  pace_ms: z.int().min(0).max(60_000).default(250),
  /** The rows come only in `records` events, so the worker keeps none. */
  stream: z.boolean().default(false),
});
export type ExtractOptions = z.output<typeof extractOptionsSchema>;

const rowsSchema = z.array(z.record(z.string(), z.string()));
export type DataRow = Record<string, string>;

const progress = {
  url: z.string(),
  /** A later page may add columns at the end. */
  columns: z.array(z.string()),
  rows: rowsSchema,
  pages: z.int(),
  /** The records so far. */
  count: z.int(),
  /** What the page itself says that there are. */
  total: z.int().optional(),
};

const batchSchema = z.object(progress);
export type RecordBatch = z.infer<typeof batchSchema>;

export const recordsEventSchema = z.object({ type: z.literal('records'), batch: batchSchema });

export const extractionSchema = z.object({
  ...progress,
  complete: z.boolean(),
  /** Why it is not complete. */
  error_code: z.string().optional(),
  reason: z.string().optional(),
  problem: problemSchema.optional(),
  /** The `fields` that no column means. They are empty. */
  unmatched: z.array(z.string()).optional(),
  /** The first page's lists, the likeliest first. */
  lists: z.array(z.object({ list: z.int(), name: z.string(), count: z.int(), sample: z.string() })),
  /** Names the receipts of its acts. Absent if the caller was cut off. */
  run_id: z.string().optional(),
});
export type Extraction = z.infer<typeof extractionSchema>;

/** A row from before a column was first seen is empty in it. */
export function withColumns(row: DataRow, columns: string[]): DataRow {
  return Object.fromEntries(
    columns.map((name) => [name, Object.hasOwn(row, name) ? `${row[name]}` : '']),
  );
}
