import { z } from './zod';

const cellSchema = z.object({
  /** Equal for the same field of every record, on every page. */
  key: z.string(),
  text: z.string(),
  href: z.string().optional(),
  /** What the markup or a tooltip says of its date, where the text may only say "a year ago". */
  time: z.string().optional(),
  /** The link is the whole record's. */
  isWholeLink: z.boolean().optional(),
  /** What the cell consists of, when it holds nothing but controls. */
  only: z.literal(['links', 'buttons', 'tick']).optional(),
});
export type Cell = z.infer<typeof cellSchema>;

const recordSchema = z.object({
  cells: z.array(cellSchema),
  /** The heading that it stands under with some of the others. */
  group: z.string().optional(),
  /** The number that the markup gives it in the whole list. */
  index: z.number().optional(),
  /** In pixels from the top of all that its pane scrolls through. */
  top: z.number(),
  height: z.number(),
});
export type PageRecord = z.infer<typeof recordSchema>;

const fieldSchema = z.object({
  key: z.string(),
  /** A header, a label or microdata. Empty where the page gives none. */
  label: z.string(),
  /** Words from its class, or what kind of element it is. */
  hint: z.string().optional(),
});
export type Field = z.infer<typeof fieldSchema>;

/** A control near the list, or a bare number among such controls. */
const nearControlSchema = z.object({
  /** Absent for a bare number. */
  id: z.int().optional(),
  text: z.string(),
  /** Its accessible name or tooltip. */
  label: z.string(),
  hints: z.string(),
  href: z.string().optional(),
  rel: z.string().optional(),
  isDisabled: z.boolean(),
  isCurrent: z.boolean(),
  isAfter: z.boolean(),
  /** It is the one button right after the records. */
  standsAlone: z.boolean().optional(),
  /** Equal for numbers that stand together. */
  group: z.int().optional(),
});
export type NearControl = z.infer<typeof nearControlSchema>;

const listSchema = z.object({
  fields: z.array(fieldSchema),
  records: z.array(recordSchema),
  /** The number of records that ARIA declares. */
  declared: z.int().optional(),
  /** ARIA declares columns that are not drawn. */
  hidesColumns: z.boolean(),
  /** Nearest first, as are the `notes`: short texts with a number, which may give the total. */
  controls: z.array(nearControlSchema),
  notes: z.array(z.string()),
  isBusy: z.boolean(),
  /** A request to its own site has failed since the last act on the list. */
  hasFailedLoad: z.boolean(),
  pane: z.object({
    id: z.int(),
    offset: z.number(),
    canScroll: z.boolean(),
    /** Room is kept for records that are not drawn. */
    blankAbove: z.boolean(),
    blankBelow: z.boolean(),
    /** It draws only the records that are in view, or is built as if it did. */
    recycles: z.boolean(),
  }),
});
export type PageList = z.infer<typeof listSchema>;

const foundListSchema = z.object({
  /** Finds the same list on a later page. Only the content script reads it. */
  recipe: z.string(),
  name: z.string(),
  count: z.int(),
  score: z.number(),
  /** It stands in the page's navigation, header, footer or margin. */
  isMenu: z.boolean(),
  sample: z.string(),
});
export type FoundList = z.infer<typeof foundListSchema>;

export const frameListsSchema = z.object({
  url: z.string(),
  /** Without a recipe, every list of the frame. With one, `list` is that list if it is there. */
  found: z.array(foundListSchema),
  list: listSchema.optional(),
  /** With `found`: the short lines that stand by themselves, one of which may say that a list is empty. */
  remarks: z.array(z.string()).optional(),
});

export interface ListQuery {
  recipe?: string;
}

/** What the next act is for: a control that must be among the rows, or a scroll of the list's pane. */
export interface ListAim {
  id: number;
  scrolls?: boolean;
}

export interface FrameLists extends z.infer<typeof frameListsSchema> {
  isTop: boolean;
  aim(aim: ListAim): Promise<void>;
  /** The row of the latest observation that a control became. */
  rowOf(id: number): number | undefined;
  /** One of these rows that is in this frame. */
  anyRowOf(page: { rows: { idx: number }[] }): number | undefined;
}
