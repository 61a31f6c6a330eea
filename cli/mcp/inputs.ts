import { OPS } from '../../lib/protocol/ops';
import { tabChoiceSchema } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';
import { ProblemError } from '../../lib/wording/word-problem';

export const PLACE = {
  session: z.string().min(1).optional().describe('Names the tab to work in. Default: "default".'),
  tab: tabChoiceSchema
    .optional()
    .describe("One of the user's own tabs, if the user has allowed that."),
};

export const STEP = {
  op: z.enum(OPS),
  target: z.int().optional().describe("A row's number."),
  idx: z.int().optional().describe('The same as `target`.'),
  value: z
    .string()
    .optional()
    .describe(
      "TYPE_TEXT: the whole new text. SELECT: the option's label. PRESS: a key, such as Enter or Control+a. " +
        'UPLOAD: a path. DRAG: the number of the row to drop on. DIALOG: accept, accept:TEXT or dismiss. ' +
        "CLICK_AT: x,y. SWITCH_TAB: a tab's id. CALL: the JSON input of a page's tool.",
    ),
};

export function targetOf<T>({ target, idx }: { target?: T; idx?: number }) {
  if (idx !== undefined && (target ?? idx) !== idx) {
    throw new ProblemError('args.invalid/two-targets');
  }
  return target ?? idx;
}

export const LINKS = z.boolean().optional().describe("Adds each link's address.");

export const APPROVE = z
  .boolean()
  .optional()
  .describe(
    'Approves what cannot be undone, if the user started the server with --allow-destructive.',
  );

export const READ_ONLY = z
  .boolean()
  .optional()
  .describe('Lets nothing that writes leave the tab. Searching still works.');

export const RUN_ID = z.string().describe('As an earlier call returned it.');

/** Clients commonly give up on a call after 60 s, so a longer wait is cut to this. */
export const LONGEST_WAIT_S = 50;

export const WAIT_S = z
  .number()
  .min(0)
  .max(600)
  .default(25)
  .describe(`Returns "running" after this many seconds, ${LONGEST_WAIT_S} at most.`);
