import { z } from './zod';

const share = (fallback: number) => z.number().min(0).max(1).default(fallback);

/** The gates' cut-offs. docs/safety.md explains each. */
export const thresholdsSchema = z.strictObject({
  goal_done: share(0.85),
  stuck: share(0.85),
  destructive: share(0.5),
  action: share(0.55),
  confidence: share(0.2),
  target: share(0.45),
  top_probability: share(0.35),
  target_lead: share(0.1),
});
/** Only those that someone chose. */
export const givenThresholdsSchema = z.partialRecord(
  thresholdsSchema.keyof(),
  z.number({ error: 'Give a number from 0 to 1.' }).refine((value) => value >= 0 && value <= 1, {
    error: 'Give a number from 0 to 1.',
  }),
);
export type Thresholds = z.output<typeof thresholdsSchema>;
