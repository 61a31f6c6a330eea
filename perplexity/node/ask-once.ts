import { setTimeout as sleep } from 'node:timers/promises';
import type { UploadFile } from '../../lib/protocol/run';
import {
  type Answered,
  ask,
  type Code,
  collect,
  type Failure,
  type Mode,
  PerplexityError,
  type Site,
  type Turn,
} from '../protocol';
import { doubtfulSend, needsUser, provesUnsent, WRONG_MODEL } from './failures';

const LONGEST_BACKOFF_S = 30;
export const WAIT_S = { search: 120, step_by_step: 120, deep_research: 600, model_council: 600 };
const PERMANENT: Code[] = ['mode.locked', 'args.invalid', 'args.url', ...WRONG_MODEL];
/** After a long answer the page can freeze on an old state. */
const CURED_BY_RELOAD: Code[] = ['complete.timeout', 'extract.empty', 'bridge.probe-failed'];

export interface AskRequest {
  question: string;
  mode: Mode;
  model?: string;
  files?: UploadFile[];
  retries: number;
  wait_s?: number;
  signal: AbortSignal;
  /** What an earlier process may have sent. */
  earlier?: Turn;
  /** Threads that belong to other attempts at the same question. */
  exclude?: string[];
  /** Makes the turn durable, before the send and as more is learnt. Null: proven unsent. */
  record?(turn: Turn | null): void;
  onRetry(failure: Failure, inSeconds: number): void;
}

/** Asks in a new thread. A retry sends only what is proven unsent, and otherwise reads again. */
export async function askOnce(site: Site, request: AskRequest): Promise<Answered> {
  const { question, mode, model, files, retries, exclude, signal, wait_s = WAIT_S[mode] } = request;
  let turn = request.earlier ?? null;
  const record = (latest: Turn | null) => {
    request.record?.(latest);
    turn = latest;
  };
  const milestones = { filled: record, submitted: record, completed: record };
  const heedProof = (error: unknown): never => {
    if (turn && error instanceof PerplexityError && provesUnsent(error.failure)) {
      record(null);
    }
    throw error;
  };
  const attempt = async (reload: boolean) => {
    if (reload && turn?.url) {
      await site('open', { url: turn.url, reload });
    }
    const found = turn && (await site('find', { turn, exclude }));
    if (found?.status === 'sent') {
      record(found.turn);
      return collect(site, found.turn, wait_s, milestones).catch(heedProof);
    }
    // A turn with an address was seen on the page, whatever has become of its thread.
    if (found?.status === 'unknown' || turn?.url) {
      throw doubtfulSend();
    }
    return ask(site, { question, mode, model, files, wait_s }, milestones).catch(heedProof);
  };

  let reload = false;
  for (let retry = 0; ; retry++) {
    try {
      return await attempt(reload);
    } catch (error) {
      if (!(error instanceof PerplexityError)) {
        throw error;
      }
      const failure = { ...error.failure, url: turn ? (turn.url ?? error.failure.url) : null };
      const code = failure.error_code;
      if (retry >= retries || needsUser(code) || PERMANENT.includes(code)) {
        throw new PerplexityError(failure);
      }
      reload = CURED_BY_RELOAD.includes(code);
      const seconds = Math.min(2 ** retry, LONGEST_BACKOFF_S);
      request.onRetry(failure, seconds);
      await sleep(seconds * 1000, undefined, { signal });
    }
  }
}
