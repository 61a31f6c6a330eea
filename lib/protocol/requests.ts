import { BATCH_METHODS } from './batch-requests';
import { decisionSchema } from './decision';
import { extractionSchema, extractOptionsSchema } from './extraction';
import { FLOW_METHODS } from './flow-requests';
import { entrySchema, historyCursorSchema, historyFilterSchema } from './history';
import { modelStatusSchema } from './meaning-model';
import { MODEL_METHODS } from './model-requests';
import { modelSettingsSchema } from './model-settings';
import { answerSchema } from './question';
import { receiptSchema } from './receipt';
import { runOptionsSchema, runResultSchema, runSummarySchema } from './run';
import { siteMemorySchema } from './site-memory';
import { type Snapshot, tabInfoSchema } from './snapshot';
import { type outcomeSchema, STEP_RESULTS } from './step-replies';
import { PLACE, STEP_METHODS, sessionSchema } from './step-requests';
import { givenThresholdsSchema } from './thresholds';
import { z } from './zod';

const nothing = z.object({});
const ofRun = z.object({ run_id: z.string() });
/** Any address of one site, or none for every site. */
const ofSites = z.object({ origin: z.string().optional() });
const pageSize = z.int().min(1).max(500);

/** Everything that the popup, the CLI and any other client can ask of the worker. */
export const METHODS = {
  hello: { params: nothing, result: STEP_RESULTS.hello },
  /** Sets the name that `hello` gives for this profile. */
  rename: { params: z.object({ name: z.string() }), result: nothing },
  /** Sends `run` and `receipt` events. A run started through the host stops when its caller goes. */
  run: {
    params: runOptionsSchema.extend({ thresholds: givenThresholdsSchema.default({}) }),
    result: runResultSchema,
  },
  /** Continues a resumable run, with the events of `run`. Secrets, files and keys are never stored. */
  resume: {
    params: runOptionsSchema
      .pick({ secrets: true, files: true, caller: true, models: true })
      .extend({
        run_id: z.string(),
        /** Approves the one act that the run stopped at, or has one that is in doubt done again. */
        yes: z.boolean().default(false),
      }),
    result: runResultSchema,
  },
  answer: {
    params: z.object({ run_id: z.string(), question_id: z.string(), answer: answerSchema }),
    result: nothing,
  },
  heard: { params: z.object({ request_id: z.string(), step: z.int() }), result: nothing },
  stop: { params: ofRun, result: nothing },
  /**
   * For the extension's pages. Returns the latest runs, newest first, and then goes on sending the
   * events of every run under this request's id. While one watches, a person is there to be asked,
   * unless it `stays_open` whether or not anybody looks, as the side panel does.
   */
  watch: {
    params: z.object({ stays_open: z.boolean().optional() }),
    result: z.object({ runs: z.array(runSummarySchema) }),
  },
  /** A page of receipts, oldest first. Pass `next` as `after` until it is null. */
  receipts: {
    params: z.object({
      run_id: z.string().optional(),
      after: z.int().optional(),
      limit: pageSize.optional(),
    }),
    result: z.object({ receipts: z.array(receiptSchema), next: z.int().nullable() }),
  },
  /** Runs, single steps and applications' calls, newest first. Pass `next` as `before` until it is null. */
  history: {
    params: z.object({
      filter: historyFilterSchema.default({}),
      before: historyCursorSchema.optional(),
      limit: pageSize.default(500),
    }),
    result: z.object({ entries: z.array(entrySchema), next: historyCursorSchema.nullable() }),
  },
  /** A JPEG of the page on which a run failed, if one was kept. */
  failure_shot: { params: ofRun, result: z.object({ base64: z.string().nullable() }) },
  // The methods from here to `dismiss` are for the extension's pages alone.
  delete_runs: { params: z.object({ run_ids: z.array(z.string()) }), result: nothing },
  apply_retention: { params: nothing, result: z.object({ deleted: z.int() }) },
  /** Moves the outline that a run shows while it waits for an answer. */
  outline: { params: ofRun.extend({ target: z.int().optional() }), result: nothing },
  /** Answers an escalation with the row that the user then clicks on the page. */
  pick: {
    params: ofRun.extend({
      question_id: z.string(),
      decision: decisionSchema,
      leads_there: z.boolean().optional(),
    }),
    result: nothing,
  },
  /** The user has been shown how this run ended, or with no id, how all did. */
  seen: { params: ofRun.partial(), result: nothing },
  /** How `local` reads a goal, before any page has had its say. */
  read_goal: {
    params: runOptionsSchema.pick({ goal: true, vars: true }),
    result: z.object({
      steps: z.array(z.object({ text: z.string(), is_read: z.boolean() })),
      is_open: z.boolean(),
    }),
  },
  show_tab: { params: ofRun.extend({ session: sessionSchema }), result: nothing },
  /** Makes one tiny request. `model` is the one that answered, where the server names it. */
  test_endpoint: {
    params: z.object({ server: modelSettingsSchema.keyof(), models: modelSettingsSchema }),
    result: z.object({ model: z.string().optional(), is_other_model: z.boolean() }),
  },
  dismiss: { params: ofRun, result: nothing },
  ...FLOW_METHODS,
  ...BATCH_METHODS,
  ...MODEL_METHODS,
  /** What runs remember of the way around sites, the latest used first. */
  sites: { params: ofSites, result: z.object({ sites: z.array(siteMemorySchema) }) },
  clear_sites: { params: ofSites, result: z.object({ cleared: z.array(z.string()) }) },
  ...STEP_METHODS,
  /** With `stream`, sends a `records` event for each page. */
  extract: { params: extractOptionsSchema.extend(PLACE), result: extractionSchema },
  /** Whether the meaning model is installed. */
  model: { params: nothing, result: modelStatusSchema },
  /** From `contents`, which are in base64 by their paths, or else from a hub. */
  install_model: {
    params: z.object({
      hub: z.string().optional(),
      contents: z.record(z.string(), z.string()).optional(),
    }),
    result: modelStatusSchema,
  },
  remove_model: { params: nothing, result: modelStatusSchema },
  /** Keeps the machine from sleeping until this caller disconnects. The screen may still turn off. */
  keep_awake: { params: nothing, result: nothing },
  /** All of the browser's, or one session's. */
  tabs: {
    params: z.object({ session: z.string().optional() }),
    result: z.object({ tabs: z.array(tabInfoSchema) }),
  },
} as const;

export type Method = keyof typeof METHODS;
export type ParamsInput<M extends Method> = z.input<(typeof METHODS)[M]['params']>;
export type Params<M extends Method> = z.output<(typeof METHODS)[M]['params']>;
export type Result<M extends Method> = z.output<(typeof METHODS)[M]['result']>;
export type ActOutcome = z.output<typeof outcomeSchema>;
/** With `diff`, a reply's `snapshot` is a `SnapshotDiff`. */
export type ActResult<Shown = Snapshot> = Omit<Result<'act'>, 'snapshot'> & { snapshot: Shown };
export type StepsResult<Shown = Snapshot> = Omit<Result<'steps'>, 'snapshot'> & { snapshot: Shown };
