import { JevwError } from '../../protocol/errors';
import type { ObservedRow, Rung } from '../../protocol/row';
import type { Act, ActOutcome } from '../../step/page-driver';
import { type DrivenTab, Unscriptable } from '../driven-tab';
import { DialogOpened, FrameGone } from '../link/interruptions';
import type { RowBook } from '../see/row-book';
import { ensureFresh } from './aiming';
import { Attempt } from './attempt';
import { OPERATIONS, type Target } from './operations';
import { Refused } from './refused';

const PAGE_CHANGED = 'The page has changed since the snapshot.';

/** Carries out one act in a tab, from the check of its row to the end of its settling. */
export async function perform(
  tab: DrivenTab,
  book: RowBook,
  { row, dropOn, ...act }: Act & { site?: string; lowest: Rung },
  signal: AbortSignal,
): Promise<ActOutcome> {
  const attempt = new Attempt(tab, row && book.find(row.idx)?.link, signal);
  const outcome = (ok: boolean) => {
    const { rung, effects, settleMs } = attempt;
    return { ok, rung, effects, settleMs };
  };
  const locate = (wanted: ObservedRow | undefined): Target | undefined => {
    const found = wanted && book.find(wanted.idx);
    if (wanted && (!found || !tab.frames.live().includes(found.link))) {
      throw new Refused('act.stale', PAGE_CHANGED);
    }
    return wanted && found && { ...found, row: wanted };
  };

  try {
    if (tab.activity.dialog && act.op !== 'DIALOG') {
      throw new DialogOpened();
    }
    const [target, onto] = [locate(row), locate(dropOn)];
    const recheck = async () => {
      for (const each of [target, onto]) {
        await (each &&
          ensureFresh(attempt, each, { row: each.row, once: act.once, site: act.site }));
      }
    };
    await recheck();
    const readBack = await OPERATIONS[act.op](attempt, { ...act, target, dropOn: onto, recheck });
    return { ...outcome(true), readBack };
  } catch (error) {
    if (attempt.rung > 0 && error instanceof JevwError && error.code === 'tab.closed') {
      attempt.add('tab');
      return { ...outcome(true), detail: 'The tab closed.' };
    }
    const { code, message } = toRefused(error);
    return { ...outcome(false), error_code: code, detail: message };
  } finally {
    attempt.end();
  }
}

function toRefused(error: unknown): Refused {
  if (error instanceof Refused) {
    return error;
  }
  if (error instanceof FrameGone) {
    return new Refused('act.stale', PAGE_CHANGED);
  }
  if (error instanceof DialogOpened) {
    return new Refused(
      'act.dialog-open',
      'A dialog is open. Answer it first, with DIALOG accept or dismiss.',
    );
  }
  if (error instanceof Unscriptable) {
    return new Refused('page.restricted', 'Chrome keeps extensions out of this page.');
  }
  throw error;
}
