import { JevwError, toDetail } from '../../protocol/errors';
import type { Act, ActOutcome } from '../../protocol/page-driver';
import { noteActing } from '../activity/acting-addresses';
import type { DrivenTab } from '../driven-tab';
import { loadFailure, reloadPage } from '../open-page';
import { settle } from '../settle';
import { BLOCKED_BY_RULE } from '../site-block';
import type { TabStack } from '../tab-stack';
import type { WireGate } from '../wire/wire-gate';
import { TabClosed } from './perform';

const NEW_TAB_MS = 1000;

/** Performs an act in the current tab, and follows it to a tab that it opens or back from one it closes. */
export async function performAcrossTabs(
  stack: TabStack,
  gate: WireGate,
  act: Act,
  perform: () => Promise<ActOutcome>,
  signal: AbortSignal,
): Promise<ActOutcome> {
  const tab = stack.current;
  const { hasOpener } = stack;
  const failedBefore = tab.activity.navigations.failure;
  const outcome = await perform().catch((error): ActOutcome => {
    // A window that a page opened may close itself when it is done. Any other closing is a failure.
    if (hasOpener && error instanceof TabClosed) {
      return {
        ok: true,
        rung: error.rung,
        effects: ['tab'],
        detail: 'The tab closed.',
        settleMs: 0,
      };
    }
    throw error;
  });
  if (act.op === 'BACK' && outcome.error_code === 'act.no-effect' && hasOpener) {
    await stack.closeCurrent();
    return { ok: true, rung: 1, effects: ['tab'], settleMs: outcome.settleMs };
  }
  if (outcome.effects.includes('tab') && !tab.isGone) {
    await settleNewTab(stack, tab, signal);
  }
  const landed = stack.tabs.at(-1);
  // A new tab's first request leaves before we learn of the tab.
  if (landed && landed !== tab && act.once && act.row?.facts.href) {
    noteActing(landed.id, act.row.facts.href);
  }
  if (landed && landed !== tab && landed.activity.navigations.failure?.error === BLOCKED_BY_RULE) {
    const isAdmitted = await gate.admits(await landed.withDebugger(signal));
    if (isAdmitted === false) {
      await stack.closeCurrent();
      return outcome;
    }
    await (isAdmitted && reloadPage(landed, signal));
  }
  const isNewFailure = landed && landed.activity.navigations.failure !== failedBefore;
  const failure = isNewFailure && !tab.isGone ? loadFailure(landed) : undefined;
  if (failure && landed !== tab) {
    await stack.closeCurrent();
  }
  return failure ? { ...outcome, ok: false, ...toDetail(failure) } : outcome;
}

async function settleNewTab(
  stack: TabStack,
  opener: DrivenTab,
  signal: AbortSignal,
): Promise<void> {
  if (!(await opener.waiter.until(() => stack.tabs.at(-1) !== opener, NEW_TAB_MS, signal))) {
    return;
  }
  const opened = stack.current;
  try {
    await settle(opened, signal);
  } catch (error) {
    // A link to a download opens a tab for an instant.
    if (!(error instanceof JevwError && opened.isGone)) {
      throw error;
    }
  }
  opened.activity.disarm();
}
