import { LIMITS } from './limits';
import { opSchema } from './row';
import { tabChoiceSchema, uploadFileSchema } from './run';
import { STEP_RESULTS } from './step-replies';
import { z } from './zod';

export const sessionSchema = z.string().min(1).default('default');
/** With `tab`, the session takes over that tab of the user's. */
export const PLACE = { session: sessionSchema, tab: tabChoiceSchema.optional() };

/** Each link's row has its address. */
const links = z.boolean().optional();
/** The reply has only what differs from the last snapshot that the session was sent. */
const diff = z.boolean().optional();
const words = z.string().regex(/\S/, 'it must not be empty');

const ACTING = {
  ...PLACE,
  yes: z.boolean().default(false),
  /** The `approval.id` of the last reply, once a person has agreed. It holds for that one act. */
  approval: z.string().optional(),
  read_only: z.boolean().optional(),
  links,
  diff,
};

/** Strict, so that a misspelt `in` cannot make a step mean another row. */
export const listedStepSchema = z.strictObject({
  op: opSchema,
  /** A row's number, or its whole name. */
  target: z.union([z.int(), words]).optional(),
  /** With a name: words of the row's context, and its role. */
  in: words.optional(),
  role: words.optional(),
  value: z.string().optional(),
});
export type ListedStep = z.infer<typeof listedStepSchema>;

/** The single steps: what a caller asks of one session's tab, with no goal. */
export const STEP_METHODS = {
  /** Sends `receipt` events, as `act` and `steps` do. */
  open: {
    params: z.object({ ...PLACE, url: z.string(), read_only: z.boolean().optional(), links }),
    result: STEP_RESULTS.open,
  },
  snapshot: {
    params: z.object({
      ...PLACE,
      all: z.boolean().default(false),
      find: z.string().optional(),
      links,
      diff,
    }),
    result: STEP_RESULTS.snapshot,
  },
  act: {
    params: z.object({
      ...ACTING,
      op: opSchema,
      target: z.int().optional(),
      value: z.string().optional(),
      file: uploadFileSchema.optional(),
    }),
    result: STEP_RESULTS.act,
  },
  /** Several acts under one `run_id`. It stops at the first that fails. */
  steps: {
    params: z.object({
      ...ACTING,
      steps: z.array(listedStepSchema).min(1).max(LIMITS.steps),
      files: z.array(uploadFileSchema).default([]),
      /** No further step begins after this long. */
      max_wall_s: z.number().positive().optional(),
    }),
    result: STEP_RESULTS.steps,
  },
  /** Fails with `page.wait-timeout` unless all that is given holds at once. */
  wait: {
    params: z.object({
      ...PLACE,
      text: words.optional(),
      gone: words.optional(),
      url_part: words.optional(),
      timeout_s: z.number().min(0).max(LIMITS.waitSeconds).default(10),
    }),
    result: z.object({ ok: z.literal(true), url: z.string(), waited_ms: z.int() }),
  },
  logs: {
    params: z.object(PLACE),
    result: z.object({
      console: z.array(z.object({ level: z.string(), text: z.string() })),
      errors: z.array(z.object({ text: z.string() })),
      requests: z.array(
        z.object({
          method: z.string(),
          url: z.string(),
          status: z.int().nullable(),
          error: z.string().optional(),
        }),
      ),
      /** How many older entries were let go. */
      omitted: z.int(),
    }),
  },
  read: {
    params: z.object({
      ...PLACE,
      tables: z.boolean().default(false),
      /** Also what stands around an article. `tables` implies it. */
      whole: z.boolean().default(false),
      page: z.int().positive().default(1),
      /** The most bytes of a part. With it, the tables are divided among the parts too. */
      part_size: z.int().min(1000).optional(),
    }),
    result: STEP_RESULTS.read,
  },
  /** With `marks`, `snapshot` has the rows whose numbers are drawn. */
  screenshot: {
    params: z.object({
      ...PLACE,
      format: z.enum(['png', 'jpeg']).default('png'),
      marks: z.boolean().optional(),
    }),
    result: z.object({ base64: z.string(), snapshot: STEP_RESULTS.open.optional() }),
  },
  pdf: { params: z.object(PLACE), result: z.object({ base64: z.string() }) },
  /** `closed` is false for a tab of the user's, which is let go and stays open. */
  close: {
    params: z.object({ session: sessionSchema }),
    result: z.object({ closed: z.boolean() }),
  },
} as const;
