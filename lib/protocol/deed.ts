import { flowStepSchema } from './flow';
import { observedRowSchema } from './row';
import { z } from './zod';

/** A control as it stood when a person used it. */
const sightingSchema = z.object({
  row: observedRowSchema,
  /** What its markup calls it, as CSS. */
  selectors: z.array(z.string()),
  /** Its place from 0 among the controls of its role and name, and their number. */
  twin: z.tuple([z.int(), z.int()]).optional(),
  /** The record of a list that it belongs to. */
  record: z
    .object({ name: z.string(), column: z.string().optional(), cells: z.array(z.string()) })
    .optional(),
});
export type Sighting = z.infer<typeof sightingSchema>;

/** What a frame showed. */
const viewSchema = z.object({
  text: z.string(),
  alerts: z.array(z.string()),
  /** The text fields that held something. */
  fields: z.array(z.object({ name: z.string(), value: z.string() })),
});
export type View = z.infer<typeof viewSchema>;

/** One thing that a person did while recording. It is sent again whenever more is known of it. */
export const deedSchema = z.object({
  id: z.string(),
  /** The time of day. */
  at: z.number(),
  url: z.string(),
  /** Its tab and frame, which the worker adds. */
  tab: z.int().optional(),
  frame: z.int().optional(),
  /** `WAIT` only brings a view. A CLICK with no target hit nothing that jevw can name. */
  op: z.enum([...flowStepSchema.shape.op.options, 'WAIT']),
  target: sightingSchema.optional(),
  onto: sightingSchema.optional(),
  value: z.string().optional(),
  /** The value is a password, a code or a card number, and the worker takes it out on arrival. */
  isSecret: z.boolean().optional(),
  /** The page had taken the text before this out of the field, as a list of chips does. */
  isFurther: z.boolean().optional(),
  dialog: z.string().optional(),
  /** The dialog asked a question, and got a yes. */
  agreed: z.boolean().optional(),
  before: viewSchema.optional(),
  /** The page changed after it. */
  changed: z.boolean().optional(),
  /** The state of its box afterwards. */
  on: z.boolean().optional(),
  /** The deed that brought its target up. */
  opener: z.string().optional(),
  /** It closed what the deed before had opened, and left the page as it was. */
  closes: z.boolean().optional(),
  /** With the deeds since `opener`, it gave a home-made list or a picker this value. */
  choice: z
    .object({
      /** With CLICK, the list does not show its choice, so it is worked as the person did. */
      op: z.enum(['SELECT', 'TYPE_TEXT', 'CLICK']),
      field: sightingSchema,
      label: z.string().optional(),
      value: z.string(),
      /** What the list then showed, which for one of several choices has the earlier ones too. */
      shown: z.string().optional(),
    })
    .optional(),
});
export type Deed = z.infer<typeof deedSchema>;

/** A request that wrote while a person was recording. */
export interface HeardWrite {
  at: number;
  method: string;
  status: number | null;
}

/** From a recorded frame. Unlike a port's, these messages start a worker that has been stopped. */
export const recorderMessageSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('deed'), deed: deedSchema }),
  z.object({ kind: z.literal('finish') }),
]);
export type RecorderMessage = z.infer<typeof recorderMessageSchema>;
