import { OPS } from '../../lib/protocol/ops';
import { tabChoiceSchema } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';

export const PLACE = {
  session: z.string().min(1).optional().describe('Names the tab to work in. Default: "default".'),
  tab: tabChoiceSchema
    .optional()
    .describe("One of the user's own tabs, if the user has allowed that."),
};

export const STEP = {
  op: z.enum(OPS),
  target: z
    .int()
    .optional()
    .describe("A row's number. Without one, PRESS and TYPE_TEXT go to the focus."),
  value: z
    .string()
    .optional()
    .describe(
      "TYPE_TEXT: the whole new text. SELECT: the option's label. PRESS: a key, such as Enter or Control+a. " +
        'UPLOAD: a path. DRAG: the number of the row to drop on. DIALOG: accept, accept:TEXT or dismiss.',
    ),
};

export const APPROVE = z
  .boolean()
  .optional()
  .describe(
    'Approves what cannot be undone. It works only if the user started the server with --allow-destructive.',
  );

export const READ_ONLY = z
  .boolean()
  .optional()
  .describe('Lets nothing that writes leave the tab. Searching still works.');

export const RUN_ID = z.string().describe('As an earlier call returned it.');

/** Clients commonly give up on a call after 60 s. */
export const WAIT_S = z
  .number()
  .min(0)
  .max(600)
  .default(25)
  .describe('Returns "running" after this many seconds.');
