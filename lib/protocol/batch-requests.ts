import {
  batchOptionsSchema,
  batchStatusSchema,
  rowOutcomeSchema,
  scheduleSchema,
  tableSchema,
  tallySchema,
} from './batch';
import { callerSchema, runOptionsSchema, runResultSchema } from './run';
import { z } from './zod';

const nothing = z.object({});
/** An id or a name. */
const ofFlow = z.object({ flow: z.string() });
const lines = z.array(z.int()).default([]);
const unstored = runOptionsSchema.pick({ secrets: true, files: true }).shape;
const ofRows = batchOptionsSchema.extend({ ...ofFlow.shape, ...unstored, table: tableSchema });

/** The requests that run a flow for each row of a table, or at set times. */
export const BATCH_METHODS = {
  /** Checks every row, and says how they stand. It touches no page. */
  check_rows: { params: ofRows, result: tallySchema },
  /** Takes the first row that is to be entered as far as its first write. */
  rehearse_rows: { params: ofRows, result: runResultSchema.extend({ line: z.int() }) },
  /** Sends `batch`, `outcomes` and `row` events. If a caller of the host goes, the row at hand is finished. */
  run_rows: {
    params: ofRows.extend({
      allow_destructive: z.boolean().default(false),
      caller: callerSchema.prefault({}),
    }),
    result: batchStatusSchema,
  },
  /** Returns at once. The row at hand is finished first. */
  stop_rows: { params: ofFlow, result: nothing },
  /** Only the extension's pages may answer, and the person at the batch's own terminal. */
  approve_rows: {
    params: ofFlow.extend({ id: z.string(), proceed: z.boolean() }),
    result: nothing,
  },
  /** The user's word on `unknown` rows of the latest batch, by their lines. */
  settle_rows: {
    params: ofFlow.extend({ entered: lines, missing: lines }),
    result: nothing,
  },
  /** Forgets which rows a flow has entered, so that any may be entered again. */
  forget_rows: { params: ofFlow, result: z.object({ forgotten: z.int() }) },
  /** The batches that are running. */
  batches: { params: nothing, result: z.object({ batches: z.array(batchStatusSchema) }) },
  /** A flow's latest batch, with the rows that need a look and those that ended last. */
  batch: {
    params: ofFlow,
    result: z.object({
      batch: batchStatusSchema.optional(),
      rows: z.array(rowOutcomeSchema.extend({ line: z.int(), label: z.string() })),
    }),
  },
  /** All of a flow's latest batch, to save its results or to go on with it. Secrets' cells are empty. */
  batch_table: {
    params: ofFlow,
    result: z.object({
      options: batchOptionsSchema,
      table: tableSchema,
      outcomes: z.array(rowOutcomeSchema),
    }),
  },
  schedule: {
    params: ofFlow.extend({
      cron: z.string(),
      url: z.string().optional(),
      vars: runOptionsSchema.shape.vars,
    }),
    result: scheduleSchema,
  },
  unschedule: { params: ofFlow, result: nothing },
  schedules: { params: nothing, result: z.object({ schedules: z.array(scheduleSchema) }) },
} as const;
