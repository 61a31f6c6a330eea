import { type ObservedRow, rowSchema, toRow } from './row';
import { unsentSchema } from './writes';
import { z } from './zod';

export const dialogSchema = z.object({
  type: z.enum(['alert', 'confirm', 'prompt', 'beforeunload']),
  message: z.string(),
});
export type Dialog = z.infer<typeof dialogSchema>;

const ownTabSchema = z.object({
  id: z.int(),
  url: z.string(),
  title: z.string(),
  current: z.boolean(),
});
export type OwnTab = z.infer<typeof ownTabSchema>;

export const snapshotSchema = z.object({
  url: z.string(),
  title: z.string(),
  rows: z.array(rowSchema),
  omitted: z.int(),
  /** Visible text, a line a block and a tab between cells. A long page's ends in `…`. */
  text: z.string(),
  /** The name of the modal that confines the rows. */
  modal: z.string().optional(),
  /** While one is open the page is frozen, and `rows` is empty. */
  dialog: dialogSchema.optional(),
  /** Writes that the gate dropped after their act had been answered for. Each is told once. */
  dropped: z.array(unsentSchema).optional(),
  /** The page's own alerts and error messages. */
  alerts: z.array(z.string()).optional(),
  /** The session's tabs, once it has more than one. SWITCH_TAB takes an id. */
  tabs: z.array(ownTabSchema).optional(),
});
export type Snapshot = z.infer<typeof snapshotSchema>;

/** A snapshot as what differs from an earlier one. Its `text` is the lines that are new. */
export const snapshotDiffSchema = snapshotSchema.omit({ rows: true }).extend({
  /** `was` is the number of a removed row that was just like it, as a menu's are on the next page. */
  added: z.array(rowSchema.extend({ was: z.int().optional() })),
  changed: z.array(rowSchema),
  /** The numbers of the rows that are no longer listed. */
  removed: z.array(z.int()),
  text_gone: z.string(),
  /** There was no earlier one, so `added` is the whole page. */
  whole: z.boolean().optional(),
  /** No row of the last snapshot is left. */
  replaced: z.boolean().optional(),
});
export type SnapshotDiff = z.infer<typeof snapshotDiffSchema>;

/** An alert of the page's own, and what its markup says of it. */
export const noticeSchema = z.object({
  text: z.string(),
  tone: z.enum(['error', 'success', 'plain']),
});
export type Notice = z.infer<typeof noticeSchema>;

/** A link to the same site, shown or not. `menu` is the entry of the menu that it stands in. */
export const linkSchema = z.object({
  name: z.string(),
  url: z.string(),
  menu: z.string().optional(),
});
export type Link = z.infer<typeof linkSchema>;

/** A snapshot with everything that the worker knows besides. */
export interface Observation extends Snapshot {
  rows: ObservedRow[];
  /** Loading, `aria-busy`, an endless progress bar, or the predicate's busy signal. */
  busy: boolean;
  /** It has just loaded, and is still fetching its parts. */
  isAssembling?: boolean;
  /** Parts of it were taken over from the last. Only a harmless act may be chosen from it. */
  isGlance?: boolean;
  /** Visible alerts and error messages, and the last act's requests that the server turned down. */
  alerts: string[];
  /** Those of the alerts that the page shows. */
  notices?: Notice[];
  /** The top document's `lang`. */
  lang?: string;
  /** The row that has the keyboard. */
  focused?: number;
  /** What a CLICK_AT would land on. */
  pointed?: ObservedRow;
  canScroll: { up: boolean; down: boolean };
  canGoBack: boolean;
  /** Only if they were asked for. */
  links?: Link[];
  /** Its main heading. Known only with `links`. */
  heading?: string;
  /** The user has typed something that leaving the page would lose. Known only with `links`. */
  hasDraft?: boolean;
  /** The addresses of the visible frames. */
  frames: string[];
  /** A digest of text, rows and scroll position that leaves out what changes by itself (a clock). */
  digest: string;
}

export function toSnapshot(observation: Observation): Snapshot {
  const { url, title, rows, omitted, text, modal, dialog } = observation;
  return { url, title, rows: rows.map(toRow), omitted, text, modal, dialog };
}

export const tableSchema = z.object({
  caption: z.string(),
  headers: z.array(z.string()),
  rows: z.array(z.array(z.string())),
});
export type Table = z.infer<typeof tableSchema>;

export const readingSchema = z.object({
  url: z.string(),
  title: z.string(),
  markdown: z.string(),
  tables: z.array(tableSchema).optional(),
  /** What stands around the page's article was left out. */
  article: z.boolean().optional(),
  /** From 1. Long output is paged. */
  page: z.int(),
  pages: z.int(),
});
export type Reading = z.infer<typeof readingSchema>;

export const downloadSchema = z.object({ path: z.string(), url: z.string(), bytes: z.number() });
export type Download = z.infer<typeof downloadSchema>;

export const tabInfoSchema = z.object({
  id: z.int(),
  url: z.string(),
  title: z.string(),
  active: z.boolean(),
  session: z.string().optional(),
});
export type TabInfo = z.infer<typeof tabInfoSchema>;
