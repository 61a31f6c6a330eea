import { decisionSchema, escalationReasonSchema } from './decision';
import { problemSchema } from './failure';
import { receiptSchema } from './receipt';
import { opSchema, rowSchema } from './row';
import { dialogSchema } from './snapshot';
import { z } from './zod';

export const escalationSchema = z.object({
  reason: escalationReasonSchema,
  /** The reason in a sentence. */
  detail: z.string(),
  problem: problemSchema.optional(),
  goal: z.string(),
  /** What the run was given besides its goal, if anything. */
  inputs: z
    .object({
      text: z.string().optional(),
      vars: z.record(z.string(), z.string()),
      secret_names: z.array(z.string()),
      files: z.array(z.string()),
    })
    .optional(),
  url: z.string(),
  title: z.string(),
  text: z.string(),
  rows: z.array(rowSchema),
  modal: z.string().optional(),
  dialog: dialogSchema.optional(),
  state_sig: z.string(),
  history: z.array(receiptSchema),
  proposed: decisionSchema.optional(),
  /** The acts that come nearest to a step that nothing fits, by name or by the meaning model. */
  suggested: z.array(decisionSchema).optional(),
  answer: z.string().optional(),
});
export type Escalation = z.infer<typeof escalationSchema>;

/** The place in the goal at which a run is stuck, for a person. */
const stuckSchema = z.object({
  /** The goal from there on. */
  rest: z.string(),
  step: z.string().optional(),
  /** The operations that can make that step, and the text that it would enter. */
  ops: z.array(opSchema),
  value: z.string().optional(),
});
export type Stuck = z.infer<typeof stuckSchema>;

/** What a run waits for. Only a person answers `user`. */
export const questionSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('escalation'),
    id: z.string(),
    payload: escalationSchema,
    /** No command or program stands by to answer it. */
    for_person: z.boolean().optional(),
    stuck: stuckSchema.optional(),
  }),
  z.object({
    kind: z.literal('user'),
    id: z.string(),
    need: z.enum(['approval', 'sign-in', 'code', 'challenge']),
    /** Such as `Click "Delete" in the row "Invoice 7"? It cannot be undone.` */
    message: z.string(),
    url: z.string(),
    /** The row that an approval is for. */
    target: z.int().optional(),
  }),
]);
export type Question = z.infer<typeof questionSchema>;

export const answerSchema = z.discriminatedUnion('kind', [
  /** A person's decision makes the step at which the run is stuck, unless it only `leads_there`. */
  z.object({
    kind: z.literal('decision'),
    decision: decisionSchema,
    leads_there: z.boolean().optional(),
    /** A language model gave it, so it confirms nothing, and passes the gates for models. */
    by_model: z.boolean().optional(),
  }),
  /** A person's new words for the rest of the goal. */
  z.object({ kind: z.literal('reword'), goal: z.string().trim().min(1) }),
  /** A person says that the goal is met. */
  z.object({ kind: z.literal('finished') }),
  /** The command failed or wrote no decision. It counts as WAIT; three running end the run. */
  z.object({ kind: z.literal('failure'), message: z.string(), problem: problemSchema.optional() }),
  /** This caller can answer nothing more: its stdin is closed. */
  z.object({ kind: z.literal('closed') }),
  /** To a `user` question: approved or dealt with, or else refused. */
  z.object({ kind: z.literal('person'), proceed: z.boolean() }),
]);
export type Answer = z.infer<typeof answerSchema>;
