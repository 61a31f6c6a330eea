import { finalAddress, isSameThread } from '../protocol/addresses';
import type { Params, Result } from '../protocol/methods';
import type { Turn } from '../protocol/shapes';
import { findInLibrary } from './find';
import { GateError } from './gate-error';
import { open } from './open';
import { checkRefusal, type Progress, stopIfSpent } from './refusal';
import type { SiteCall } from './site-call';

const LOOK_MS = 100;
const ADDRESS_MS = 10_000;
/** How long a turn may be missing from the page, as when the page draws the thread anew. */
const MISSING_MS = 8000;
const RECENT_GROWTH_MS = 5000;

export function checkThread(turn: Turn, url: string): void {
  if (turn.url !== null && !isSameThread(turn.url, url)) {
    throw new GateError(
      'pending.page-moved',
      `The tab is at ${url}, and the question is in ${turn.url}. Open that thread.`,
    );
  }
}

export function notOnPage(): GateError {
  return new GateError(
    'pending.page-moved',
    'The tab does not show this question. Open its thread.',
  );
}

/** A soft limit: it is put off while there are signs of work, up to a hard one. */
class Deadline {
  extensions = 0;
  readonly #start = performance.now();
  readonly #waitS: number;

  constructor(waitS: number) {
    this.#waitS = waitS;
  }

  get elapsedS(): number {
    return (performance.now() - this.#start) / 1000;
  }

  isOver(isWorking: boolean): boolean {
    const soft = this.#waitS + this.extensions * Math.max(this.#waitS / 2, 60);
    if (this.elapsedS < soft) {
      return false;
    }
    this.extensions += Number(isWorking);
    return !isWorking || this.elapsedS >= Math.max(6 * this.#waitS, 900);
  }
}

async function untilComplete(
  siteCall: SiteCall,
  turn: Turn,
  deadline: Deadline,
): Promise<Progress> {
  let last = { chars: 0, grewAt: Number.NEGATIVE_INFINITY, foundAt: performance.now() };
  let hasReloaded = false;
  for (;;) {
    const seen = await checkRefusal(siteCall, turn, await siteCall.progress(turn));
    const now = performance.now();
    checkThread(turn, seen.url);
    if (seen.complete) {
      return seen;
    }
    last = {
      chars: seen.chars,
      grewAt: seen.chars > last.chars ? now : last.grewAt,
      foundAt: seen.found ? now : last.foundAt,
    };
    if (now - last.foundAt > MISSING_MS) {
      throw notOnPage();
    }
    if (deadline.isOver(seen.generating || now - last.grewAt < RECENT_GROWTH_MS)) {
      if (seen.chars === 0) {
        await stopIfSpent(siteCall, turn);
      }
      const state = `${seen.chars} characters after ${Math.round(deadline.elapsedS)} s`;
      throw new GateError(
        'complete.timeout',
        `The answer is not complete (${state}). Wait again; do not ask again.`,
      );
    }
    if (seen.frozen && !hasReloaded) {
      hasReloaded = true;
      await open(siteCall, { reload: true });
      last.foundAt = performance.now();
    }
    await siteCall.pause(LOOK_MS);
  }
}

export async function wait(
  siteCall: SiteCall,
  { turn, wait_s }: Params<'wait'>,
): Promise<Result<'wait'>> {
  const started = new Date().toISOString();
  const deadline = new Deadline(wait_s);
  const seen = await untilComplete(siteCall, turn, deadline);
  siteCall.gateState.gates.complete = {
    ok: true,
    new_seen: true,
    done_seen: seen.signs.includes('footer') || seen.signs.includes('record'),
    method: 'icon+stable',
    signal: seen.signs.join('+'),
    stable: true,
    chars: seen.chars,
    studied: seen.studied,
    generating: seen.generating,
    contradiction: seen.contradiction,
    deadline_extensions: deadline.extensions,
    elapsed_s: Math.round(deadline.elapsedS * 10) / 10,
    started,
    completed: new Date().toISOString(),
  };
  const page = await siteCall.pageUntil(({ url }) => finalAddress(url) !== null, ADDRESS_MS);
  const url = finalAddress(page.url) ?? (await findInLibrary(siteCall, turn, [])).url ?? null;
  return { turn: { ...turn, url } };
}
