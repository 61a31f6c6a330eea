import { modelSettingsSchema } from '../../protocol/model-settings';
import { isSiteName } from '../../protocol/sites';
import { givenThresholdsSchema } from '../../protocol/thresholds';
import { z } from '../../protocol/zod';
import { explain, ProblemError } from '../../wording/word-problem';

const SETTINGS_VERSION = 1;

const sitesSchema = z
  .array(
    z.string().refine(isSiteName, {
      error: ({ input }) => explain('args.invalid/not-a-site', { entry: String(input) }).detail,
    }),
  )
  .default([]);

const wholeNumber = (least: number, most: number) => {
  const error = `Give a whole number from ${least} to ${most.toLocaleString('en')}.`;
  return z.int({ error }).min(least, error).max(most, error);
};

export const settingsSchema = z.object({
  v: z.literal(SETTINGS_VERSION),
  models: modelSettingsSchema.prefault({}),
  /** Only those that the user changed, so that the others follow a later version's defaults. */
  thresholds: givenThresholdsSchema.default({}),
  sites: z
    .object({
      never: sitesSchema,
      only: sitesSchema,
      read_only: sitesSchema,
      rehearse: sitesSchema,
    })
    .prefault({}),
  pause_before: z.array(z.string().min(1)).default([]),
  retention: z
    .object({
      days: wholeNumber(1, 3650).default(90),
      receipts: wholeNumber(100, 1_000_000).default(100_000),
    })
    .prefault({}),
});
export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS = settingsSchema.parse({ v: SETTINGS_VERSION });

/** Settings that cannot be read may hold a site rule, so they are never taken for the defaults. */
export function parseSettings(stored: unknown): Settings {
  const parsed = settingsSchema.safeParse(stored ?? DEFAULT_SETTINGS);
  if (parsed.success) {
    return parsed.data;
  }
  const part = parsed.error.issues[0]?.path.join('.') ?? '';
  throw part === 'v'
    ? new ProblemError('settings.unreadable/version')
    : new ProblemError('settings.unreadable/damaged', { part });
}
