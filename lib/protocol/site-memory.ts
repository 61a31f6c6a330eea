import { z } from './zod';

export const SITE_MEMORY_VERSION = 1;
export const MOST_SITES = 100;
export const MOST_SECTIONS = 150;

const sectionSchema = z.object({
  /** Its path and query. A `*` stands for the same part of the address that a run is at, such as a project's name. */
  address: z.string(),
  /** The name of the link to it, if that is plainly no record's. */
  name: z.string().optional(),
  /** The addresses of the sections that link to it. */
  from: z.array(z.string()),
  /** What its page had, if a run has been there. */
  page: z
    .object({
      /** The address that it led on to. */
      lands: z.string().optional(),
      /** Whether it has a box that searches the whole site, or else one for its own list. */
      search: z.enum(['site', 'list']).optional(),
      /** The labels of each form's fields. */
      forms: z.array(z.array(z.string())),
    })
    .optional(),
});
export type Section = z.infer<typeof sectionSchema>;

/** What runs have learnt of the way around one site. It holds no values. */
export const siteMemorySchema = z.object({
  v: z.literal(SITE_MEMORY_VERSION),
  origin: z.string(),
  used_at: z.string(),
  sections: z.array(sectionSchema),
});
export type SiteMemory = z.infer<typeof siteMemorySchema>;

/** A remembered section to which the page in hand leads, through `depth` others. */
export interface KnownPage extends Section {
  url: string;
  depth: number;
}

/** A move to a remembered page, or back from one that was not as remembered. */
export type Recall = 'there' | 'back';

/** What a decider is told of the site that it is on. */
export interface Recollection {
  pages: KnownPage[];
  /** The last step went to a remembered page, and this is not it. */
  isMisled: boolean;
}
