import { toDetail } from '../../protocol/errors';
import type { Act, ActOutcome } from '../../protocol/page-driver';
import type { ObservedRow, Rung } from '../../protocol/row';
import type { Cause } from '../../wire/cause';
import { ProblemError } from '../../wording/word-problem';
import type { DrivenTab } from '../driven-tab';
import { DialogOpened, FrameGone, Unscriptable } from '../link/interruptions';
import type { RowNumbers } from '../see/row-numbers';
import { ensureFresh } from './aiming';
import { Attempt } from './attempt';
import { OPERATIONS, type Target } from './operations';
import { Refused } from './refused';

const NAVIGATION_MS = 10_000;
/** After any of these errors, the act's outcome is known. */
const KNOWN_ENDS = [Refused, FrameGone, DialogOpened, Unscriptable];

/** An act as the wire gate knows it. No input may be sent before the gate is `ready`. */
export interface Watched {
  cause: Cause;
  ready: Promise<unknown>;
}

/** The tab closed after it had had the input. */
export class TabClosed extends ProblemError {
  readonly rung: number;

  constructor(rung: number) {
    super('tab.closed/during-act');
    this.rung = rung;
  }
}

/** Carries out one act in a tab, from the check of its row to the end of its settling. */
export async function perform(
  tab: DrivenTab,
  rowNumbers: RowNumbers,
  { row, dropOn, cause, ready, ...act }: Act & Watched & { site?: string; lowest: Rung },
  signal: AbortSignal,
): Promise<ActOutcome> {
  const attempt = new Attempt(
    tab,
    { frame: row && rowNumbers.find(row.idx)?.link, once: act.once, cause },
    signal,
  );
  const outcome = (ok: boolean) => {
    const { rung, effects, settleMs, firstChange } = attempt;
    return { ok, rung, effects, settleMs, firstChange };
  };
  const locate = (wanted: ObservedRow | undefined): Target | undefined => {
    const found = wanted && rowNumbers.find(wanted.idx);
    if (wanted && (!found || !tab.frames.live().includes(found.link))) {
      throw new FrameGone();
    }
    return wanted && found && { ...found, row: wanted };
  };

  try {
    if (tab.activity.dialog && act.op !== 'DIALOG') {
      throw new DialogOpened();
    }
    if (act.op !== 'DIALOG' && act.op !== 'BACK') {
      await awaitNavigation(tab, signal);
    }
    const [target, onto] = [locate(row), locate(dropOn)];
    // With `strictly`, the text around the row must also be unchanged, as for a commit.
    const recheck = async ({ strictly } = { strictly: false }) => {
      for (const each of [target, onto]) {
        await (each &&
          ensureFresh(attempt, each, {
            row: each.row,
            once: act.once || strictly,
            site: act.site,
          }));
      }
    };
    await Promise.all([recheck(), ready]);
    tab.choosers.intercept();
    if (act.op === 'DIALOG') {
      // The script that a dialog held up goes on unwatched, and may set a timer.
      cause.inputHandled(performance.now(), true);
    }
    const readBack = await OPERATIONS[act.op](attempt, { ...act, target, dropOn: onto, recheck });
    return { ...outcome(true), readBack };
  } catch (error) {
    if (KNOWN_ENDS.some((kind) => error instanceof kind)) {
      return { ...outcome(false), ...toDetail(error) };
    }
    throw attempt.rung > 0 && tab.isGone ? new TabClosed(attempt.rung) : error;
  } finally {
    tab.choosers.release();
    attempt.end();
  }
}

/** Real input that is sent while a navigation is under way is delivered to the next page. */
async function awaitNavigation(
  { activity, waiter }: DrivenTab,
  signal: AbortSignal,
): Promise<void> {
  if (!(await waiter.until(() => !activity.navigations.awaitsResponse(), NAVIGATION_MS, signal))) {
    throw new Refused('act.stale/page-leaving');
  }
}
