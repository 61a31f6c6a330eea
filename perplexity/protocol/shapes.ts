import { sourceSchema } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';

export const DEFAULT_BASE_URL = 'https://www.perplexity.ai';
export const MAX_FILE_BYTES = 8 * 1024 * 1024;

export const MODES = ['search', 'deep_research', 'model_council', 'step_by_step'] as const;
export const modeSchema = z.enum(MODES);
export type Mode = z.infer<typeof modeSchema>;

/** Names one question in a thread. The worker remembers nothing, so the caller stores this. */
export const turnSchema = z.object({
  question: z.string(),
  /** The position of the last turn before ours; -1 in a new thread. Ours comes later. */
  after: z.int(),
  /** The turn before ours asked the same, so the words alone do not tell the two apart. */
  repeats: z.boolean().optional(),
  /** The thread's final address. Null until there is one: it is never the temporary address. */
  url: z.string().nullable(),
  /** The names of the files that go with it. */
  files: z.array(z.string()).default([]),
  /** The mode that was confirmed, which is checked again before the send. */
  mode: modeSchema.optional(),
  /** When it was typed, in ISO 8601. A thread that is older cannot hold it. */
  filled_at: z.string(),
});
export type Turn = z.infer<typeof turnSchema>;

export type { Source } from '../../lib/protocol/run';

/** Null means unknown. */
const siteChecksSchema = z.object({
  model_label: z.string().nullable(),
  citation_coverage: z.number().nullable(),
  decorative_citations: z.boolean().nullable(),
});
export type SiteChecks = z.infer<typeof siteChecksSchema>;

export const answerSchema = z.object({
  question: z.string(),
  /** Markdown, with each citation in place as `[n](url)`; n counts from 1 in `sources`. */
  answer: z.string(),
  /** Plain text without the citations. */
  text: z.string(),
  /** Plain text as shown, with the citation chips' words. */
  raw_answer: z.string(),
  /** This turn's alone. */
  sources: z.array(sourceSchema),
  /** Where the list came from. The chips alone undercount. */
  sources_from: z.enum(['route', 'pane', 'links', 'chips']),
  follow_ups: z.array(z.string()),
  /** Empty if the thread never got its final address. */
  url: z.string(),
  title: z.string(),
  /** The picker's label, which describes the next question. See `site_checks.model_label`. */
  model: z.string().nullable(),
  site_checks: siteChecksSchema,
  /** The text ends in closing punctuation. */
  answer_terminated: z.boolean(),
  /** The page is busy, and the text does not end so. */
  truncation_risk: z.boolean(),
});
export type Answer = z.infer<typeof answerSchema>;

/** A turn as the site records it. */
export const entrySchema = z.object({
  question: z.string(),
  status: z.string(),
  model: z.string(),
  /** A citation is `[n]`; n counts from 1 in `sources`. */
  markdown: z.string(),
  sources: z.array(sourceSchema),
  related: z.array(z.string()),
});
export type Entry = z.infer<typeof entrySchema>;

export const pageStateSchema = z.object({
  url: z.string(),
  title: z.string(),
  on_thread: z.boolean(),
  /** Counts of what is in the DOM now; a long thread keeps only some of its turns there. */
  bubbles: z.int(),
  studied: z.int(),
  prose_count: z.int(),
  model: z.string().nullable(),
  mode: modeSchema.nullable(),
  /** The editor's text; null without an editor. */
  composer: z.string().nullable(),
  /** The names of the files attached to the composer. */
  chips: z.array(z.string()),
  generating: z.boolean(),
  wall: z.enum(['site.signed-out', 'site.quota', 'site.challenge']).nullable(),
});
export type PageState = z.infer<typeof pageStateSchema>;

export const modelRowSchema = z.object({
  name: z.string(),
  badges: z.array(z.string()),
  checked: z.boolean(),
  /** It cannot be chosen: it is locked, or opens a submenu. */
  submenu: z.boolean(),
  x: z.number(),
  y: z.number(),
});
export type ModelRow = z.infer<typeof modelRowSchema>;

export const threadSchema = z.object({
  /** The part of the address after `/search/` or `/session/`. */
  id: z.string(),
  title: z.string(),
  url: z.string(),
  updated_at: z.string().nullable(),
});
export type Thread = z.infer<typeof threadSchema>;

export const driftSchema = z.object({
  /** False when something that this page must have is missing. */
  healthy: z.boolean(),
  url: z.string(),
  locale: z.string(),
  counts: z.object({ ok: z.int(), fallback: z.int(), missing: z.int(), absent: z.int() }),
  probes: z.array(
    z.object({
      name: z.string(),
      /** `absent`: not found, and not expected on a page in this state. */
      status: z.enum(['ok', 'fallback', 'missing', 'absent']),
      /** The selector that matched. */
      selector: z.string().nullable(),
      count: z.int(),
    }),
  ),
  /** The names of the probes that are `missing`. */
  missing_found: z.array(z.string()),
  anomalies: z.array(z.string()),
  /** The names of the probes that only a fallback matched. */
  fallbacks: z.array(z.string()),
});
export type Drift = z.infer<typeof driftSchema>;
