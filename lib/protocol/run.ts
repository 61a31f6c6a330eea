import { ERROR_CODES } from './error-codes';
import { failureSchema, problemSchema } from './failure';
import { tokensSchema } from './model-plan';
import { modelSettingsSchema } from './model-settings';
import { questionSchema } from './question';
import { downloadSchema } from './snapshot';
import { thresholdsSchema } from './thresholds';
import { proofSchema, unsentSchema, writeSchema } from './writes';
import { z } from './zod';

/** A file travels with its request, so the extension needs no access to the disk. */
export const uploadFileSchema = z.object({
  path: z.string(),
  name: z.string(),
  mime: z.string(),
  base64: z.string(),
});
export type UploadFile = z.infer<typeof uploadFileSchema>;

export const tabChoiceSchema = z.union([z.int(), z.literal('active')]);
export type TabChoice = z.infer<typeof tabChoiceSchema>;

export const callerSchema = z.object({
  /** Who takes an escalation. A configured model comes before all but `command` and `program`. */
  escalations: z.enum(['command', 'program', 'stdin', 'terminal', 'none']).default('none'),
  /** A person is at this caller's terminal, and can be asked for an approval. */
  person: z.boolean().default(false),
});

export const runOptionsSchema = z.object({
  goal: z.string(),
  url: z.string().optional(),
  tab: tabChoiceSchema.optional(),
  /** A predicate's name, or `none`. Left out, it is chosen by the address. */
  site: z.string().optional(),
  text: z.string().optional(),
  recipe: z.enum(['default', 'finance', 'tech', 'research']).default('default'),
  /** Left out, it is `defaultSessionName(goal)`, with `-2` and so on while that is in use. */
  session: z.string().min(1).optional(),
  decider: z.enum(['auto', 'jev', 'local', 'llm', 'chrome', 'caller']).default('auto'),
  /** The id or name of a stored flow, which is run in place of the goal. */
  flow: z.string().optional(),
  /** Neither uses nor records a flow. */
  no_replay: z.boolean().optional(),
  max_cycles: z.int().positive().default(20),
  max_wall_s: z.number().positive().default(900),
  expect: z.array(z.string().min(1)).default([]),
  expect_url: z.array(z.string().min(1)).default([]),
  allow_destructive: z.boolean().default(false),
  read_only: z.boolean().optional(),
  rehearse: z.boolean().optional(),
  /** The least grade that counts as done. */
  proof: proofSchema.optional(),
  pause_before: z.array(z.string().min(1)).default([]),
  allow_site: z.array(z.string().min(1)).default([]),
  vars: z.record(z.string(), z.string()).default({}),
  secrets: z.record(z.string(), z.string()).default({}),
  files: z.array(uploadFileSchema).default([]),
  thresholds: thresholdsSchema.prefault({}),
  caller: callerSchema.prefault({}),
  models: modelSettingsSchema.optional(),
});
export type RunOptions = z.output<typeof runOptionsSchema>;

export const sourceSchema = z.object({ text: z.string(), href: z.string() });
export type Source = z.infer<typeof sourceSchema>;

/** The page's own words that hold an answer. */
export const evidenceSchema = z.object({ url: z.string(), quote: z.string() });
export type Evidence = z.infer<typeof evidenceSchema>;

/** A question of the goal, or a value to read, with what the page said. */
export interface Answered {
  question: string;
  into?: string;
  text: string;
  evidence: Evidence;
}

export const runResultSchema = z.object({
  status: z.enum(['done', 'exhausted', 'blocked', 'rehearsed']),
  answer: z.string().nullable(),
  evidence: evidenceSchema.optional(),
  /** What the `read` steps found, by their variables' names. */
  values: z.record(z.string(), z.string()).optional(),
  cycles: z.int(),
  turns: z.object({ escalations: z.int(), model_calls: z.int() }),
  /** What the models' servers counted, if any did. */
  tokens: tokensSchema.optional(),
  wall_ms: z.number(),
  session: z.string(),
  site_checks: z.record(z.string(), z.unknown()),
  /** What the answer cites, on a site that answers questions. Its `[n]` count from 1 in this list. */
  sources: z.array(sourceSchema).optional(),
  run_id: z.string(),
  url: z.string(),
  /** The evidence for `done`; null otherwise. */
  verified_by: z.string().nullable(),
  /** The grade of that evidence. */
  proof: proofSchema.optional(),
  /** A result that an older version stored has none. */
  writes: z.array(writeSchema).optional(),
  /** What the wire gate dropped, in a run that ended for that. */
  would_send: z.array(unsentSchema).optional(),
  downloads: z.array(downloadSchema),
  error_code: z.enum(ERROR_CODES).optional(),
  reason: z.string().optional(),
  /** `reason` as data. */
  problem: problemSchema.optional(),
});
export type RunResult = z.infer<typeof runResultSchema>;

/** The states of the machine in lib/run/state-machine.ts. */
const phaseSchema = z.enum(['queued', 'working', 'asking', 'blocked', 'ended']);
export type RunPhase = z.infer<typeof phaseSchema>;

/** What a run was started with, besides its goal, for starting it again. */
export const givenSchema = runOptionsSchema.pick({
  flow: true,
  url: true,
  site: true,
  recipe: true,
  expect: true,
  expect_url: true,
  pause_before: true,
  allow_site: true,
  vars: true,
  read_only: true,
  rehearse: true,
  proof: true,
});

const summaryFields = z.object({
  run_id: z.string(),
  goal: z.string(),
  url: z.string(),
  session: z.string(),
  started_at: z.string(),
  /** A run that an older version stored has none. */
  given: givenSchema.optional(),
  phase: phaseSchema.optional(),
  /** Its place in the queue, from 1, while it waits for its turn. */
  queued: z.int().optional(),
  question: questionSchema.optional(),
  result: runResultSchema.optional(),
  failure: failureSchema.optional(),
  /** Its phase is `blocked`: it waits for the user or an answer, and `resume` continues it. */
  resumable: z.boolean(),
});

/** An older extension stored and sent runs with no phase. Their other fields imply it. */
export function withPhase(run: z.infer<typeof summaryFields>) {
  const live = run.question ? 'asking' : run.queued ? 'queued' : 'working';
  const over = run.resumable ? 'blocked' : 'ended';
  const phase: RunPhase = run.phase ?? (run.result || run.failure ? over : live);
  return { ...run, phase };
}

/** A run as the popup lists it. */
export const runSummarySchema = summaryFields.transform(withPhase);
export type RunSummary = z.output<typeof runSummarySchema>;
