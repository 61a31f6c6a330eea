import { uploadFileSchema } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';
import {
  answerSchema,
  DEFAULT_BASE_URL,
  driftSchema,
  entrySchema,
  modelRowSchema,
  modeSchema,
  pageStateSchema,
  threadSchema,
  turnSchema,
} from './shapes';

export const METHOD_PREFIX = 'perplexity.';

const place = z.object({
  /** The engine's session: one tab. Its `screenshot` and `close` methods take the same name. */
  session: z.string().min(1),
  base_url: z.string().default(DEFAULT_BASE_URL),
  /** Files the call's receipts under this id. */
  run_id: z.string().optional(),
});
export type Place = z.input<typeof place>;

const chips = z.array(z.string());

/**
 * What the worker does on the site. Each result also has `gates`. Only `submit` can send a
 * question. `open`, `find`, `history`, `thread`, `forget` and `drift` make the tab if the session has none;
 * the others then fail with `attach.no-tab`, except `state`.
 */
export const METHODS = {
  /**
   * Goes to the thread at `url` (staying put if it is there), or with `new_thread` to an empty
   * home page. With neither it keeps the page that the tab has. It stops at a wall.
   */
  open: {
    params: place.extend({
      url: z.string().optional(),
      new_thread: z.boolean().default(false),
      /** Loads the page even if the tab is on it. */
      reload: z.boolean().default(false),
    }),
    result: z.object({ url: z.string() }),
  },
  /** Only reads. `page` is null when the session has no tab. */
  state: { params: place, result: z.object({ page: pageStateSchema.nullable() }) },
  /** Chooses a mode and reads it back. The site returns to `search` after each navigation. */
  mode: { params: place.extend({ mode: modeSchema }), result: z.object({ mode: modeSchema }) },
  models: {
    params: place,
    result: z.object({
      current: z.string().nullable(),
      models: z.array(modelRowSchema),
      menu_closed: z.boolean(),
    }),
  },
  /** The name is matched without case, exactly and then as a part. */
  model: {
    params: place.extend({ name: z.string().trim().min(1) }),
    result: z.object({ from: z.string().nullable(), to: z.string(), attempts: z.int() }),
  },
  /** Adds files to the composer, and sees a chip for each. `state` lists the chips. */
  attach: {
    params: place.extend({ files: z.array(uploadFileSchema) }),
    result: z.object({ chips }),
  },
  detach: {
    params: place.extend({ name: z.string().min(1) }),
    result: z.object({ detached: z.string(), chips }),
  },
  /**
   * Sets the mode and the model, attaches the files and types the question, on the page that the
   * tab has. Files that are attached already go with it. Nothing is sent: store `turn`, then submit.
   */
  fill: {
    params: place.extend({
      question: z.string().regex(/\S/, 'The question is empty'),
      mode: modeSchema.optional(),
      model: z.string().trim().min(1).optional(),
      files: z.array(uploadFileSchema).default([]),
    }),
    result: z.object({ turn: turnSchema }),
  },
  /**
   * Checks the editor, the mode and the files again, activates Submit once, and sees that the new
   * turn is ours. A turn that is on the page already fails with `pending.already-submitted`.
   * `turn.url` may still be null; `wait` then supplies it.
   */
  submit: {
    params: place.extend({ turn: turnSchema, timeout_s: z.number().positive().default(15) }),
    result: z.object({ turn: turnSchema }),
  },
  /**
   * Returns when the turn's answer is complete. While the page is busy or the text grows, `wait_s`
   * is extended by max(wait_s / 2, 60), up to max(6 * wait_s, 900). If the tab has left `turn.url`
   * it fails with `pending.page-moved`: `open` the thread first.
   */
  wait: {
    params: place.extend({ turn: turnSchema, wait_s: z.number().positive().default(120) }),
    result: z.object({ turn: turnSchema }),
  },
  /** Reads the turn's answer as it is now, complete or not. Without `turn`, the thread's last. */
  extract: { params: place.extend({ turn: turnSchema.optional() }), result: answerSchema },
  /**
   * Was this turn sent? It looks in the tab, then in its thread or the library. With `sent`, the tab
   * is on the thread, ready for `wait` and `extract` with the returned turn. Only `unsent` allows
   * another send.
   */
  find: {
    params: place.extend({
      turn: turnSchema,
      /** Threads that are known to belong to other attempts at the same question. */
      exclude: z.array(z.string()).default([]),
    }),
    result: z.object({ status: z.enum(['sent', 'unsent', 'unknown']), turn: turnSchema }),
  },
  /** The whole library, newest first. `query` keeps the titles that hold it, without case. */
  history: {
    params: place.extend({ query: z.string().optional(), limit: z.int().positive().optional() }),
    result: z.object({
      threads: z.array(threadSchema),
      /** False when the library could not be read, and these are only the sidebar's. */
      complete: z.boolean(),
    }),
  },
  /** Only reads: every turn of a thread, oldest first, from the site's record. */
  thread: {
    params: place.extend({ id: z.string().regex(/^[^/?#\\]+$/) }),
    result: z.object({ url: z.string(), entries: z.array(entrySchema) }),
  },
  /** Deletes threads by id or address, for good. The caller has the user's consent. */
  forget: {
    params: place.extend({ ids: z.array(z.string().min(1)) }),
    result: z.object({
      threads: z.array(
        z.object({
          id: z.string(),
          title: z.string(),
          deleted: z.boolean(),
          error: z.string().optional(),
        }),
      ),
    }),
  },
  /** Only reads: which selectors still match the page that the tab has. */
  drift: { params: place, result: driftSchema },
} as const;

export type Method = keyof typeof METHODS;
export type ParamsInput<M extends Method> = z.input<(typeof METHODS)[M]['params']>;
export type Params<M extends Method> = z.output<(typeof METHODS)[M]['params']>;
export type Result<M extends Method> = z.output<(typeof METHODS)[M]['result']>;
