import { opSchema } from './row';
import { z } from './zod';

/** As a command or a model writes it: all but `op` may be left out. */
export const decisionSchema = z.object({
  op: opSchema,
  target: z.int().nullable().default(null),
  confidence: z.number().min(0).max(1).default(1),
  value: z
    .union([z.string(), z.number().transform(String)])
    .nullable()
    .default(null),
  /** For a DONE whose value answers a question: the page's own words that hold it. */
  quote: z.string().nullish(),
});
export type Decision = z.output<typeof decisionSchema>;

export const escalationReasonSchema = z.enum([
  'stuck',
  'low_confidence',
  'invalid_target',
  'unsupported_op',
  'jev_outage',
  'blocked',
  'done_verify',
  'decide',
  'ambiguous_target',
  'unasked_commit',
  'destructive',
  'pause',
]);
export type EscalationReason = z.infer<typeof escalationReasonSchema>;
