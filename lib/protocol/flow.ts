import { EFFECTS } from './effects';
import { modelStepSchema } from './model-plan';
import { SINGLE_STEP_OPS } from './ops';
import { opSchema } from './row';
import { z } from './zod';

export const FLOW_VERSION = 1;
/** Flows with a name do not count, and are never dropped. */
export const MOST_FLOWS = 200;
export const MOST_FLOW_STEPS = 200;
export const LONGEST_FLOW_NAME = 80;
export const MOST_FLOW_MIB = 0.5;

const text = z.string().max(10_000);
const texts = z.array(text).max(100);
const index = z.int().nonnegative();

/** In every text, `{NAME}` stands for a variable. */
const targetSchema = z.object({
  role: text,
  name: text,
  origin: text,
  context: text.optional(),
  /** The text of its table row, list item or card. */
  item: text.optional(),
  group: text.optional(),
  form: text.optional(),
  /** For a submit button: the names of its form's fields. */
  fields: texts.optional(),
  region: text.optional(),
  href: text.optional(),
  /** Where a variable picks the row: the goal's words around it, for `context` and `item`. */
  near: texts.optional(),
  /** With `near`: the row's text by cell or line, which shows where the variable stands. */
  cells: z.array(text).max(250).optional(),
  /** What its markup calls it, as CSS. With these alone, an import has an empty `role` and `name`. */
  selectors: texts.optional(),
  /** Its place from 0 among the controls of its role and name, and their number. */
  twin: z.tuple([index, index]).optional(),
});
export type FlowTarget = z.infer<typeof targetSchema>;

export const flowStepSchema = z.object({
  op: opSchema.exclude(['WAIT', 'DONE', 'BLOCKED', ...SINGLE_STEP_OPS]),
  target: targetSchema.optional(),
  onto: targetSchema.optional(),
  value: text.optional(),
  /** For a toggle or a disclosure: the state wanted, unless `value` is a variable that says. */
  on: z.boolean().optional(),
  modal: text.optional(),
  /** The message that a DIALOG step answered. */
  dialog: text.optional(),
  /** The settings that a commit sent along, and that needed no step when it was taught. */
  given: z
    .array(z.object({ name: text, state: text }))
    .max(200)
    .optional(),
  /** A model thought it irreversible. */
  suspect: z.boolean().optional(),
  /** A model chose it, so it passes the gates for models each time. */
  by_model: z.boolean().optional(),
  /** The step of the goal that a person chose this act for. */
  chosen_for: text.optional(),
  /** A person showed it, as they did all steps of a recorded flow that do not say otherwise. */
  by_hand: z.boolean().optional(),
  /** What the server answered to its write, when a person did it. */
  wrote: z.object({ method: text, status: z.int().nullable() }).optional(),
  /** Then the form that it sent went away, or was emptied. */
  leaves: z.boolean().optional(),
  /** Written by earlier versions, and kept but not read. */
  place: z
    .object({
      instruction: index,
      reading: index.optional(),
      action: index,
      completes: z.boolean(),
    })
    .optional(),
  effects: z.array(z.enum(EFFECTS)).max(EFFECTS.length),
});
export type FlowStep = z.infer<typeof flowStepSchema>;

/** Words that the page must show, or with `into` the label of a value to read. It follows `after` steps. */
export const flowLookSchema = z.object({ after: index, words: text.min(1), into: text.optional() });
export type FlowLook = z.infer<typeof flowLookSchema>;

export const flowSchema = z.object({
  v: z.literal(FLOW_VERSION),
  id: text,
  name: z.string().min(1).max(LONGEST_FLOW_NAME).optional(),
  /** A person showed its steps, and no goal is read: `goal` only repeats the name. */
  recorded: z.boolean().optional(),
  goal: text.min(1),
  text: text.optional(),
  url: text.refine((url) => /^(?:https?|file):/.test(url) && URL.canParse(url)),
  /** The values of its last verified run, or those that it was recorded with. */
  vars: z.record(text, text),
  /** The variables that the user has given one value for every run. */
  constants: z.record(text, text).optional(),
  /** The names of a recorded flow's secrets. */
  secrets: texts.optional(),
  /** The variables that the steps cannot follow: another value is decided afresh. */
  fixed: texts,
  /** It needs a secret, a file or the token in its address, which only a caller can give. */
  needs_caller: z.boolean(),
  /** The expectations that a rerun from the popup must meet. */
  checks: z.object({ expect: texts, expect_url: texts, pause_before: texts, allow_site: texts }),
  steps: z.array(flowStepSchema).max(MOST_FLOW_STEPS),
  looks: z.array(flowLookSchema).max(100).optional(),
  /** A model's plan for a goal whose acts cannot be replayed. It is tried before the model is asked. */
  plan: z.array(modelStepSchema).max(MOST_FLOW_STEPS).optional(),
  /** False if what follows the steps is decided afresh. */
  whole: z.boolean(),
  /** Its steps come from a run in this browser, not from a file. */
  taught_here: z.boolean().optional(),
  repairs: index,
  used_at: z.iso.datetime(),
  last_run: text.optional(),
  in_doubt: z.boolean(),
});
export type Flow = z.infer<typeof flowSchema>;

export const flowSummarySchema = flowSchema.extend({ steps: index });
export type FlowSummary = z.infer<typeof flowSummarySchema>;
