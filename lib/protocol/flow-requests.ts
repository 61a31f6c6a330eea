import { flowSchema, flowSummarySchema } from './flow';
import { flowEditSchema } from './flow-edit';
import { tabChoiceSchema } from './run';
import { z } from './zod';

const nothing = z.object({});
/** `id` may be a flow's name too. */
const ofFlow = z.object({ id: z.string() });

const recordedSchema = z.object({
  id: z.string(),
  name: z.string(),
  vars: z.array(z.string()),
  secrets: z.array(z.string()),
});

/** The requests that manage flows. */
export const FLOW_METHODS = {
  /** The latest used first. */
  flows: { params: nothing, result: z.object({ flows: z.array(flowSummarySchema) }) },
  flow: { params: ofFlow, result: flowSchema },
  remove_flow: { params: ofFlow, result: nothing },
  import_flow: { params: z.object({ flow: flowSchema }), result: ofFlow },
  /** All of the changes are made, in order, or none. */
  edit_flow: { params: ofFlow.extend({ edits: z.array(flowEditSchema) }), result: flowSchema },
  /** Answers once the tab is recording. With neither `url` nor `tab`, that is the one in front. */
  record: {
    params: z.object({
      name: z.string(),
      url: z.string().optional(),
      tab: tabChoiceSchema.optional(),
      replace: z.boolean().optional(),
    }),
    result: ofFlow.extend({ tab: z.int() }),
  },
  /** The recording under way, with its steps so far in plain words. */
  recording: {
    params: nothing,
    result: z.object({
      recording: ofFlow.extend({ name: z.string(), steps: z.array(z.string()) }).optional(),
    }),
  },
  /** Answers when the user finishes. After that, it gives the last recording's flow. */
  await_recording: { params: nothing, result: recordedSchema },
  finish_recording: {
    params: z.object({ discard: z.boolean().optional() }),
    result: recordedSchema,
  },
} as const;
