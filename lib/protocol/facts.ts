import { z } from './zod';

const factSchema = z.object({
  text: z.string(),
  /** The headings that it stands under, the outermost first. */
  under: z.array(z.string()),
  /** `margin`: in the site's own banner or foot. `help`: beside a field of a form. */
  place: z.enum(['margin', 'help']).optional(),
});
export type Fact = z.infer<typeof factSchema>;

const labelledSchema = factSchema.extend({
  label: z.string(),
  /** Only their places say that the two belong together. */
  isWeak: z.boolean().optional(),
});
export type Labelled = z.infer<typeof labelledSchema>;

/** What one frame says, in the pieces that can answer a question. */
export const frameFactsSchema = z.object({
  url: z.string(),
  /** The headings that speak for the whole frame. */
  heads: z.array(z.string()),
  /** The steps of its breadcrumb trail. */
  crumbs: z.array(z.string()),
  labelled: z.array(labelledSchema),
  /** Values that only their markup names, as `<span class="author">` does. */
  marked: z.array(labelledSchema),
  /** Its lines of running text. */
  passages: z.array(factSchema),
});
export type FrameFacts = z.infer<typeof frameFactsSchema>;
