import { OPS } from './ops';
import { z } from './zod';

export const opSchema = z.enum(OPS);

export const rungSchema = z.literal([1, 2, 3]);
/** 1: the element's own activation. 2: synthetic pointer and key events. 3: real input. */
export type Rung = z.infer<typeof rungSchema>;

const rowStateSchema = z.enum([
  'checked',
  'mixed',
  'pressed',
  'selected',
  'current',
  'expanded',
  'collapsed',
  'disabled',
  'readonly',
  'required',
  'invalid',
  /** A password, card or code field that holds something; its `value` is always empty. */
  'filled',
]);
export type RowState = z.infer<typeof rowStateSchema>;

export const rowSchema = z.object({
  idx: z.int(),
  /** An ARIA role, or `generic` for a plain element that listens, or `scroller`. */
  role: z.string(),
  name: z.string(),
  value: z.string(),
  ops: z.array(opSchema),
  state: z.array(rowStateSchema).optional(),
  /** The nearby text that tells twins apart. */
  context: z.string().optional(),
  options: z.array(z.string()).optional(),
  /** A link's address, if links were asked for. */
  href: z.string().optional(),
  /** For a page's tool: the JSON Schema of its input. */
  input: z.string().optional(),
});
export type Row = z.infer<typeof rowSchema>;

const secretKindSchema = z.enum(['password', 'card', 'code']);

const formFactsSchema = z.object({
  /** Equal for the rows of one form. */
  id: z.string(),
  /** False for a field and button that only sit together, with no `form` element. */
  native: z.boolean(),
  method: z.enum(['get', 'post', 'dialog']).optional(),
  action: z.string().optional(),
  /** Marked up as a search or filter form, or holding nothing but a search box. */
  search: z.boolean(),
  /** The name of the button that Enter stands for. */
  submitName: z.string().optional(),
  /** The form's accessible name or heading. */
  title: z.string().optional(),
  secrets: z.array(secretKindSchema),
});
export type FormFacts = z.infer<typeof formFactsSchema>;

/** What code needs to match and judge a row. It stays in the worker: no model or caller gets it. */
const rowFactsSchema = z.object({
  tag: z.string(),
  /** An input's `type`. */
  type: z.string().optional(),
  /** The text that a person sees on the control, where it differs from the name. */
  text: z.string().optional(),
  /** A link's own words, without a badge that counts its items or the further lines of its card. */
  lead: z.string().optional(),
  /** Its tooltip, where that differs from the name. */
  tooltip: z.string().optional(),
  placeholder: z.string().optional(),
  /** What its picture is called. That is its name too, until its tooltip has been read. */
  icon: z.string().optional(),
  /** Words from the id, name, class and icon of the element, in lower case. */
  hints: z.string().optional(),
  href: z.string().optional(),
  /** The request that its markup declares, as `data-method`, `hx-delete` or a form's `_method` does. */
  request: z.object({ method: z.string(), url: z.string().optional() }).optional(),
  /** The nearest `lang` attribute in its frame. */
  lang: z.string().optional(),
  /** A checkbox that stands in an item of a list or a table. */
  listed: z.boolean().optional(),
  /** It has no words, and stands first in its row, under a box for all the rows. */
  picksRow: z.boolean().optional(),
  /** The text of the table row, list item or card that holds it, its own included. */
  rowText: z.string().optional(),
  /** The cells of that table row that name its record. */
  rowNames: z.array(z.string()).optional(),
  /** The header of its table column. */
  column: z.string().optional(),
  /** The legend, group label or heading that it stands under. */
  group: z.string().optional(),
  /** The titles of the boxes that hold a button, from the nearest. */
  panels: z.array(z.string()).optional(),
  /** The role of the nearest landmark or popup: `main`, `navigation`, `dialog`, `menu`, `listbox`… */
  region: z.string().optional(),
  form: formFactsSchema.optional(),
  /** Activating it submits its form. */
  submits: z.boolean().optional(),
  /** Its link or its form is aimed at another tab. */
  opensTab: z.boolean().optional(),
  /** It opens a menu, list or dialog (`aria-haspopup`), or suggests as one types. */
  popup: z.boolean().optional(),
  /** The labels of the hidden fields and commands that it would show. */
  hides: z.array(z.string()).optional(),
  /** An option of a list that takes several, where a second click takes the choice back. */
  toggles: z.boolean().optional(),
  /** It is the cross that takes this choice out of the list of that name. */
  chip: z.object({ text: z.string(), field: z.string() }).optional(),
  secret: secretKindSchema.optional(),
  /** A tool that the page itself marks as having consequences. */
  consequential: z.boolean().optional(),
  /** It has held a date in figures with the day before the month. */
  dayFirst: z.boolean().optional(),
  /** The value of the field for the time that shares its label. */
  clock: z.string().optional(),
  /** It suggests values, and its form does not go by the text in it. */
  unposted: z.boolean().optional(),
  /** The rule that an invalid field breaks, in the browser's words. */
  rule: z.string().optional(),
  range: z.object({ min: z.number(), max: z.number(), step: z.number() }).optional(),
  /** Its background as `rgb(r, g, b)`, for a control with no text. */
  colour: z.string().optional(),
  /** The origin of its frame. */
  origin: z.string(),
  inViewport: z.boolean(),
  /** In CSS pixels from the corner of its own frame's viewport. */
  box: z.object({ x: z.number(), y: z.number(), width: z.number(), height: z.number() }),
  /** Its place in reading order, across frames. Rows are listed by rank, so ordinals use this. */
  order: z.number(),
  /** Those of a recorded flow's selectors that lead to it. */
  selectors: z.array(z.string()).optional(),
  /** From the site's predicate. */
  harmless: z.boolean().optional(),
  rung: rungSchema.optional(),
  part: z.string().optional(),
});
export type RowFacts = z.infer<typeof rowFactsSchema>;

export const observedRowSchema = rowSchema.extend({ facts: rowFactsSchema });
export type ObservedRow = z.infer<typeof observedRowSchema>;

export function toRow({ facts: _, ...row }: ObservedRow): Row {
  return row;
}
