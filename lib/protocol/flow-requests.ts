import { flowSchema, flowSummarySchema } from './flow';
import { z } from './zod';

const nothing = z.object({});
/** `id` may be a flow's name too. */
const ofFlow = z.object({ id: z.string() });

/** The requests that manage flows. */
export const FLOW_METHODS = {
  /** The latest used first. */
  flows: { params: nothing, result: z.object({ flows: z.array(flowSummarySchema) }) },
  flow: { params: ofFlow, result: flowSchema },
  remove_flow: { params: ofFlow, result: nothing },
  import_flow: { params: z.object({ flow: flowSchema }), result: ofFlow },
} as const;
