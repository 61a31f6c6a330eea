import { EFFECTS } from './effects';
import { ERROR_CODES } from './error-codes';
import { frameFactsSchema } from './facts';
import { problemSchema } from './failure';
import { frameListsSchema, type ListAim, type ListQuery } from './lists';
import { type ObservedRow, observedRowSchema, type Rung, rungSchema } from './row';
import { sourceSchema, type UploadFile } from './run';
import { linkSchema, noticeSchema, tableSchema } from './snapshot';
import { z } from './zod';

const pointSchema = z.object({ x: z.number(), y: z.number() });
export type Point = z.infer<typeof pointSchema>;

const refusalSchema = z.object({ refused: problemSchema });
export type Refusal = z.infer<typeof refusalSchema>;

const childFrameSchema = z.object({ id: z.int(), order: z.number(), inViewport: z.boolean() });
export type ChildFrame = z.infer<typeof childFrameSchema>;

const aimSchema = z.object({ point: pointSchema, scrolled: z.boolean() });
export type Aim = z.infer<typeof aimSchema>;

const seenSchema = z.object({
  effects: z.array(z.enum(EFFECTS)),
  /** Something changed that may yet prove to be a clock. */
  doubtful: z.boolean(),
  /** A handler of our input set a timer or asked for a frame, so an effect may be on its way. */
  deferred: z.boolean(),
  /** A navigation has been asked for. */
  leaving: z.boolean(),
  /** Why the input can have had no effect: a failed validation, a file chooser. */
  obstacle: problemSchema.optional(),
  /** The texts that the input's own handlers put on the page and took off it, before any reply. */
  firstChange: z.object({ added: z.array(z.string()), removed: z.array(z.string()) }).optional(),
});
export type Seen = z.infer<typeof seenSchema>;

/** `stopped`: none of it reached the page. `cut`: the press did, and the rest was stopped. */
const inputFateSchema = z.literal(['arrived', 'stopped', 'cut', 'unseen']);
export type InputFate = z.infer<typeof inputFateSchema>;

const fieldKindSchema = z.literal([
  'plain',
  'watched',
  'keyed',
  'rich',
  'drawn',
  'boxes',
  'set',
  'slider',
]);
export type FieldKind = z.infer<typeof fieldKindSchema>;

const siteReplySchema = z.object({
  answer: z.string().optional(),
  /** The question that `answer` belongs to. */
  question: z.string().optional(),
  sources: z.array(sourceSchema).optional(),
  siteChecks: z.record(z.string(), z.unknown()),
});
export type SiteReply = z.infer<typeof siteReplySchema>;

const siteWallSchema = z.object({ error_code: z.enum(ERROR_CODES), message: z.string() });
export type SiteWall = z.infer<typeof siteWallSchema>;

const nothing = z.void();

/** What a frame's content script returns. A page can corrupt its renderer, so each is parsed. */
export const FRAME_RESULTS = {
  snapshot: z.object({
    url: z.string(),
    title: z.string(),
    /** Names this snapshot, for the next one's `since`. */
    serial: z.int(),
    /** The `idx` of each row, which is local to the frame. */
    ids: z.array(z.int()),
    /** The rows that differ from those of the snapshot named by `since`. */
    changed: z.array(observedRowSchema),
    /** Each row's place in the frame's reading order. */
    orders: z.array(z.number()),
    /** Each row's relevance to the query, from 0 to 1. */
    scores: z.array(z.number()),
    omitted: z.int(),
    text: z.string(),
    modal: z.string().optional(),
    busy: z.boolean(),
    notices: z.array(noticeSchema),
    lang: z.string().optional(),
    focused: z.int().optional(),
    canScroll: z.object({ up: z.boolean(), down: z.boolean() }),
    historyLength: z.int(),
    links: z.array(linkSchema).optional(),
    heading: z.string().optional(),
    hasDraft: z.boolean().optional(),
    isGlance: z.boolean(),
    digest: z.string(),
    frames: z.array(childFrameSchema),
  }),
  text: siteReplySchema.extend({
    url: z.string(),
    all: z.string(),
    main: z.string(),
    frames: z.array(childFrameSchema),
  }),
  read: z.object({
    url: z.string(),
    title: z.string(),
    markdown: z.string(),
    tables: z.array(tableSchema),
    isArticle: z.boolean(),
    frames: z.array(childFrameSchema),
  }),
  lists: frameListsSchema.extend({ frames: z.array(childFrameSchema) }),
  aimAtList: nothing,
  facts: frameFactsSchema.extend({ frames: z.array(childFrameSchema) }),
  wall: siteWallSchema.optional(),
  consult: z.unknown(),
  greet: nothing,
  outline: nothing,
  bar: nothing,
  pick: nothing,
  record: nothing,
  size: z.int(),
  check: z.union([z.literal(['fresh', 'doubtful']), refusalSchema]),
  aim: z.union([
    aimSchema.extend({ firstRung: rungSchema, unheard: z.boolean(), inField: z.boolean() }),
    refusalSchema,
  ]),
  lift: z.union([aimSchema, refusalSchema]),
  approach: nothing,
  arm: nothing,
  seen: seenSchema,
  disarm: nothing,
  picturesSized: z.boolean(),
  calm: z.object({ moving: z.boolean(), seen: seenSchema }),
  paint: nothing,
  idleness: z.object({ idle: z.number(), changed: z.boolean() }),
  guard: nothing,
  unguard: inputFateSchema,
  point: inputFateSchema,
  shown: z.int(),
  tooltip: z.boolean(),
  focus: z.boolean(),
  key: nothing,
  caret: z.object({ onTarget: z.boolean(), mark: z.string() }),
  field: z.union([
    z.object({
      kind: fieldKindSchema,
      text: z.string(),
      postedAs: z.string().optional(),
      /** The result of `selectAll`, if the field was in plain sight and that has been done too. */
      entered: z.union([z.boolean(), refusalSchema]).optional(),
    }),
    refusalSchema,
  ]),
  selectAll: z.union([z.boolean(), refusalSchema]),
  fill: nothing,
  someKeys: z.string(),
  afterFill: nothing,
  announceChange: nothing,
  filled: z.object({ kept: z.boolean(), gone: z.boolean(), held: z.string().optional() }),
  nativeOption: z.union([z.object({ label: z.string(), atPrompt: z.boolean() }), refusalSchema]),
  selectNative: refusalSchema.optional(),
  findOption: z.object({
    option: z.object({ id: z.int(), label: z.string(), chosen: z.boolean() }).optional(),
    offered: z.array(z.string()),
    /** The list that was open last time still is. */
    stillOpen: z.boolean(),
    /** The field that filters the open list. */
    search: z.int().optional(),
  }),
  chosen: z.boolean(),
  scroll: z.boolean(),
  dragRoute: z.union([z.object({ to: pointSchema, syntheticOnly: z.boolean() }), refusalSchema]),
  /** A page says whether it takes a drop of the browser's own kind, and of no other. */
  drag: z.literal(['taken', 'refused', 'released', 'stopped']),
  dragResult: z.object({ moved: z.boolean(), remarks: z.array(z.string()) }),
  offerFile: z.union([z.literal(['given', 'waiting']), refusalSchema]),
  fileTaken: z.union([z.boolean(), refusalSchema]),
  dropFile: z.boolean(),
  pictureTexts: z.object({
    texts: z.array(z.string()),
    name: z.string(),
    frames: z.array(childFrameSchema),
  }),
  conceal: z.boolean(),
  reveal: nothing,
  pose: nothing,
  view: z.object({ scale: z.number().positive(), width: z.number(), height: z.number() }),
  corner: pointSchema,
  spot: z.union([
    z.object({
      id: z.int(),
      row: z.int().optional(),
      tag: z.string(),
      label: z.string(),
      origin: z.string(),
    }),
    refusalSchema,
  ]),
  callTool: nothing,
  toolResult: z.object({ text: z.string(), failed: z.boolean() }).optional(),
  back: nothing,
  forward: nothing,
  go: nothing,
  stayed: nothing,
} as const;

export type BarState = 'working' | 'asking' | 'picking' | 'recording';
export type Gesture = 'click' | 'double' | 'right' | 'hover';
export type FillMethod = 'insert' | 'keys' | 'paste' | 'boxes' | 'set' | 'slide';

export interface Key {
  key: string;
  code: string;
  keyCode: number;
  /** What it types, if anything. */
  text?: string;
  alt: boolean;
  ctrl: boolean;
  meta: boolean;
  shift: boolean;
}

interface Target {
  id: number;
}
interface Site {
  site?: string;
}
type None = Record<string, never>;

export interface FrameArgs {
  snapshot: Site & {
    query?: string;
    find?: string;
    all?: boolean;
    links?: boolean;
    tools?: boolean;
    mayGlance?: boolean;
    selectors?: string[];
    since?: number;
  };
  text: Site;
  read: Site & { whole?: boolean };
  lists: ListQuery;
  aimAtList: ListAim;
  facts: Site;
  wall: Site;
  consult: Site & { reader: string; args: unknown };
  greet: Target & { token: string };
  outline: Partial<Target> & { scrolls?: boolean };
  bar: { state?: BarState };
  pick: { ids?: number[] };
  record: { on: boolean };
  size: None;
  check: Target & Site & { row: ObservedRow; once: boolean; final: boolean };
  aim: Target & { hover?: boolean };
  lift: Target & { point: Point };
  approach: Target & { rung: Rung };
  arm: Partial<Target>;
  seen: None;
  disarm: None;
  picturesSized: None;
  calm: { afterReplies?: boolean };
  paint: None;
  idleness: None;
  guard: Partial<Target> & { input: 'pointer' | 'drag' | 'keys' };
  unguard: None;
  point: Target & { gesture: Gesture; rung: 1 | 2 };
  shown: None;
  tooltip: Target & { hovered: boolean };
  focus: Target;
  key: { key: Key };
  caret: Partial<Target>;
  field: Target & { value: string; secret: boolean };
  selectAll: Target;
  fill: Target & { text: string; method: FillMethod };
  someKeys: Target & { text: string };
  afterFill: Target & Site & { text: string };
  announceChange: Target;
  filled: Target & { text: string };
  nativeOption: Target & { label: string };
  selectNative: Target & { label: string };
  findOption: Target & { label: string; opened: boolean };
  chosen: Target & { option: number; label: string };
  scroll: Partial<Target> & { direction: 1 | -1 };
  dragRoute: Target & { onto: number };
  drag: Target & { onto: number };
  dragResult: None;
  offerFile: Target & { file: UploadFile; beside: boolean };
  fileTaken: None;
  dropFile: None;
  pictureTexts: { forPrint: boolean };
  conceal: { indexes: number[] };
  reveal: None;
  pose: None;
  view: None;
  corner: Target;
  spot: Point;
  callTool: Target & { input: string };
  toolResult: None;
  back: None;
  forward: None;
  go: { url: string };
  stayed: None;
}

export type FrameMethod = keyof FrameArgs;
export type FrameResult<M extends FrameMethod> = z.output<(typeof FRAME_RESULTS)[M]>;
