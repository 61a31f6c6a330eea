import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { parseJson } from '../../../lib/parse-json';
import { JevwError } from '../../../lib/protocol/errors';
import { z } from '../../../lib/protocol/zod';
import { turnSchema } from '../../protocol';
import { keepCopy, readIfThere, replaceFile } from '../files/durable';
import { isRecord } from '../files/read-json';

const VERSION = 1;
const text = z.string().nullish();

const pendingSchema = z.looseObject({
  task: text,
  query: text,
  new_thread: z.boolean().nullish(),
  file_paths: z.array(z.string()).nullish(),
  url: text,
  base_bubbles: z.number().nullish(),
  filled_at: text,
  status: z.enum(['attached', 'filled', 'submitted', 'completed']),
  /** Absent from a turn that the Python tool staged. */
  turn: turnSchema.optional(),
  /** Written before the send, and removed once the turn has been seen. */
  unconfirmed: z.boolean().optional(),
});
export type Pending = z.input<typeof pendingSchema>;

const stateSchema = z.looseObject({
  session: z.string().min(1),
  group_title: text,
  active_task: text,
  threads: z.record(z.string(), z.looseObject({ url: text, turns: z.number().nullish() })),
  pending: pendingSchema.nullable(),
  open_url: text,
  /** The task for which `open --new-thread` has asked. */
  open_new: text,
  /** The task that `open` has chosen for questions that name none. */
  open_task: text,
  /** The mode that the last question left the tab in. */
  left_mode: text,
});
export type State = z.input<typeof stateSchema>;

export function statePath(home: string): string {
  return join(home, 'state.json');
}

/** Undefined when the file is corrupt. Keys that are not ours stay as they are, at every depth. */
export function readState(home: string): State | undefined {
  const stored = parseJson(readIfThere(statePath(home)) ?? '{}');
  if (!isRecord(stored)) {
    return undefined;
  }
  if (Number(stored.version) > VERSION) {
    throw new JevwError(
      'args.file',
      `${statePath(home)} has version ${stored.version}, and this jevw reads ${VERSION}. Update jevw, or set PERPLEXITY_CONSOLE_HOME.`,
    );
  }
  const state = { ...freshState(), ...stored, threads: stored.threads ?? {} };
  return stateSchema.safeParse(state).success ? (state as State) : undefined;
}

/** The caller holds the lock. */
export function loadState(home: string, warn: (message: string) => void): State {
  const state = readState(home);
  if (state) {
    return state;
  }
  const path = statePath(home);
  warn(
    `${path} cannot be read, so the console starts afresh. It is kept as ${keepCopy(path, 'corrupt')}`,
  );
  rmSync(path);
  return freshState();
}

export function saveState(home: string, state: State): void {
  replaceFile(statePath(home), `${JSON.stringify(state, null, 2)}\n`);
}

function freshState(): State {
  return {
    version: VERSION,
    session: 'perplexity-console',
    group_title: 'Perplexity 控制台',
    active_task: null,
    threads: {},
    pending: null,
    open_url: null,
    open_url_at: null,
  };
}
