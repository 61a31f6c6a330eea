import { failureSchema } from './failure';
import { runOptionsSchema } from './run';
import { proofSchema } from './writes';
import { z } from './zod';

export const MOST_ROWS = 10_000;
export const MOST_TABS = 4;
export const LONGEST_DELAY_S = 3600;
const ROWS_SESSION = 'rows:';

/** The session that a flow's rows are entered in. Its runs are shown as one batch, not one by one. */
export const rowsSession = (flowId: string, tab = 0) =>
  `${ROWS_SESSION}${flowId}${tab > 0 ? ` ${tab + 1}` : ''}`;
export const isRowsSession = (session: string) => session.startsWith(ROWS_SESSION);

export const flowOfRowsSession = (session: string) => session.slice(ROWS_SESSION.length);

export const tableSchema = z.object({
  columns: z.array(z.string()),
  rows: z.array(z.object({ line: z.int(), cells: z.array(z.string()) })),
});

/** `failed` and `left` rows were not entered. An `unknown` one may have been. */
export const rowOutcomeSchema = z.object({
  status: z.enum(['done', 'failed', 'unknown', 'left']),
  proof: proofSchema.optional(),
  failure: failureSchema.optional(),
  values: z.record(z.string(), z.string()).optional(),
  run_id: z.string().optional(),
});
export type RowOutcome = z.infer<typeof rowOutcomeSchema>;

/** What a batch is asked to do, apart from its rows, its secrets and its files. */
export const batchOptionsSchema = runOptionsSchema
  .pick({
    url: true,
    site: true,
    vars: true,
    max_cycles: true,
    max_wall_s: true,
    expect: true,
    expect_url: true,
    proof: true,
    read_only: true,
    pause_before: true,
    allow_site: true,
  })
  .extend({
    /** What messages call the rows. */
    file_name: z.string().default('the rows'),
    /** The header of a variable's column, where that is not its name. */
    columns: z.record(z.string(), z.string()).default({}),
    /** Enters also the rows that only look wrong. */
    as_is: z.boolean().optional(),
    limit: z.int().positive().optional(),
    /** How many rows are entered at a time. */
    tabs: z.int().min(1).max(MOST_TABS).default(1),
    delay_s: z.number().min(0).max(LONGEST_DELAY_S).default(0),
  });
export type BatchOptions = z.output<typeof batchOptionsSchema>;

/** `skipped` rows were done before this start. */
export const tallySchema = z.object({
  rows: z.int(),
  done: z.int(),
  failed: z.int(),
  unknown: z.int(),
  skipped: z.int(),
  left: z.int(),
});
export type Tally = z.infer<typeof tallySchema>;

export const batchStatusSchema = z.object({
  flow: z.string(),
  name: z.string(),
  file: z.string(),
  phase: z.enum(['running', 'stopping', 'ended']),
  tally: tallySchema,
  /** The line that is being entered. */
  line: z.int().optional(),
  /** How many rows this start has yet to enter, and how long the latest took on average. */
  to_go: z.int().optional(),
  ms_each: z.number().optional(),
  /** It waits for a person to approve this act, for so many rows. */
  approval: z.object({ id: z.string(), act: z.string(), rows: z.int() }).optional(),
  /** Why it ended before its last row. */
  stopped_by: failureSchema.optional(),
});
export type BatchStatus = z.infer<typeof batchStatusSchema>;

export const batchEventSchema = z.object({ type: z.literal('batch'), batch: batchStatusSchema });
/** How every row stands, as a batch begins and as it ends. */
export const outcomesEventSchema = z.object({
  type: z.literal('outcomes'),
  outcomes: z.array(rowOutcomeSchema),
});
export const rowEventSchema = z.object({
  type: z.literal('row'),
  index: z.int(),
  outcome: rowOutcomeSchema,
});

export const scheduleSchema = z.object({
  flow: z.string(),
  /** Five fields, in the browser's time zone. */
  cron: z.string(),
  url: z.string().optional(),
  vars: z.record(z.string(), z.string()),
  next_at: z.string(),
  /** `started` has no outcome yet. */
  last: z
    .object({
      at: z.string(),
      run_id: z.string(),
      status: z.enum(['started', 'done', 'failed']),
      failure: failureSchema.optional(),
    })
    .optional(),
  /** What its latest verified run read. */
  values: z.record(z.string(), z.string()).optional(),
});
export type Schedule = z.infer<typeof scheduleSchema>;
