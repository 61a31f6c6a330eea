import { EFFECTS } from './effects';
import { opSchema } from './row';
import { z } from './zod';

export const FLOW_VERSION = 1;
export const MOST_FLOWS = 200;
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
});
export type FlowTarget = z.infer<typeof targetSchema>;

export const flowStepSchema = z.object({
  op: opSchema.exclude(['GO', 'WAIT', 'DONE', 'BLOCKED']),
  target: targetSchema.optional(),
  onto: targetSchema.optional(),
  value: text.optional(),
  /** For a toggle or a disclosure: the state wanted. */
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
  /** The step of the goal that a person chose this act for. */
  chosen_for: text.optional(),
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

export const flowSchema = z.object({
  v: z.literal(FLOW_VERSION),
  id: text,
  goal: text.min(1),
  text: text.optional(),
  url: text.refine((url) => /^(?:https?|file):/.test(url) && URL.canParse(url)),
  /** The values of its last verified run. */
  vars: z.record(text, text),
  /** The variables that the steps cannot follow: another value is decided afresh. */
  fixed: texts,
  /** It needs a secret, a file or the token in its address, which only a caller can give. */
  needs_caller: z.boolean(),
  /** The expectations that a rerun from the popup must meet. */
  checks: z.object({ expect: texts, expect_url: texts, pause_before: texts, allow_site: texts }),
  steps: z.array(flowStepSchema).min(1).max(200),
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
