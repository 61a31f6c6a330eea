import { z } from './zod';

export const MOST_PLANNED_STEPS = 40;

const words = z.string().min(1).max(500);
const text = z.string().max(10_000);
/** A row of the page that the model saw, or the name of a control that is yet to come. */
const target = z.int().or(words);
const record = { record: words.optional(), noun: words.optional() };
const place = { within: words.optional(), ...record };
const kind = <K extends string, S extends z.ZodRawShape>(name: K, shape: S) =>
  z.object({ kind: z.literal(name), ...shape });

/** One step as a model writes it. `lib/plan/model-steps.ts` makes it a plan's, and it permits nothing. */
export const modelStepSchema = z.discriminatedUnion('kind', [
  kind('go', { to: z.enum(['back', 'up', 'down']) }),
  kind('find', { record: words, noun: record.noun }),
  kind('search', { value: text }),
  kind('open', { target: target.optional(), ...place }),
  kind('create', { noun: words }),
  kind('set', {
    target,
    value: z.union([text, z.boolean(), z.number()]),
    setting: z.boolean().optional(),
    ...place,
  }),
  kind('do', { target, ...place }),
  kind('press', { key: words, target: target.optional() }),
  kind('save', {}),
  kind('done', { answer: text.optional(), quote: text.optional() }),
]);
export type ModelStep = z.infer<typeof modelStepSchema>;

export const modelPlanSchema = z.object({
  steps: z.array(modelStepSchema).min(1).max(MOST_PLANNED_STEPS),
  notes: z.string().optional(),
});
export type ModelPlan = z.infer<typeof modelPlanSchema>;

/** A step whose target is a name. `row` is the number that the model gave for it. */
export type PlannedStep = ModelStep & { row?: number };

export interface ActivePlan {
  steps: PlannedStep[];
  source: 'jev' | 'llm';
  /** The number of the run's first step that belongs to it. */
  from: number;
  /** How many of its steps are known to be made. */
  reached: number;
  /** It stands only if this act, the one before `from`, was made. */
  follows?: { op: string; target: number | null };
  /** It answers a refusal of an unasked commit. */
  isSecondTry?: boolean;
}

/** What a run keeps for its models between their calls. Plain data. */
export interface Notebook {
  notes?: string;
  plan?: ActivePlan;
  /** Where and why the last plan was left, until the model is told. */
  departure?: { step?: ModelStep; why: string };
  /** How many plans in a row have made no act. */
  fruitless?: number;
  /** The steps that plans have made, for the run's flow. */
  made?: PlannedStep[];
  /** The plan of an earlier run of this goal, which is tried in place of the first call. */
  kept?: ModelStep[];
}

export const tokensSchema = z.object({
  input: z.int(),
  output: z.int(),
  /** Those of `input` that the server had in its cache. */
  cached: z.int(),
});
export type Tokens = z.infer<typeof tokensSchema>;
