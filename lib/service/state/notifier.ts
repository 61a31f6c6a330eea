import { browser } from 'wxt/browser';
import { type BatchStatus, isRowsSession, rowsSession } from '../../protocol/batch';
import type { Entry } from '../../protocol/history';
import { RUN_TO_SHOW } from '../../protocol/identity';
import type { RunSummary } from '../../protocol/run';
import { z } from '../../protocol/zod';
import type { Sessions } from '../../tab/session-api';
import { describeTally } from '../../wording/describe-batch';
import { isLive, reasonShown, shownState } from '../../wording/run-state';
import { wordProblem } from '../../wording/word-problem';

const STORAGE_KEY = 'waiting';
/** Time for an open popup or panel to say that it has shown an ending. */
const SEEN_MS = 600;
const TITLES: Partial<Record<Entry['state'], string>> = {
  asking: 'jevw needs you',
  paused: 'jevw needs you',
  done: 'jevw is done',
  rehearsed: 'jevw has rehearsed your goal',
};
const BADGE = { color: '#f5c56b', text: '#1a1c23' };

const waitingSchema = z
  .array(
    z.object({
      run_id: z.string(),
      session: z.string(),
      isPaused: z.boolean(),
      isOver: z.boolean().optional(),
    }),
  )
  .catch([]);
type Waiting = z.output<typeof waitingSchema>;
type Words = { title: string; message: string; contextMessage: string };

/** The toolbar's badge, and one notification for each run that needs the user, or whose ending they have not seen. */
export class Notifier {
  readonly #sessions: Sessions;
  /** Chrome keeps the badge and the notifications while the worker sleeps, so this is stored. */
  #waiting: Promise<Waiting>;
  readonly #untold = new Map<string, ReturnType<typeof setTimeout>>();

  constructor(sessions: Sessions) {
    this.#sessions = sessions;
    this.#waiting = browser.storage.session
      .get(STORAGE_KEY)
      .then((stored) => waitingSchema.parse(stored[STORAGE_KEY]));
    // A question dies with the worker that asked it.
    this.#keep(({ isPaused }) => isPaused);
    browser.tabs.onRemoved.addListener(() => this.#dropTabless());
    browser.notifications.onClicked.addListener((runId) => void this.#show(runId));
  }

  /** Follows every change of a run. A new run in a session clears the notice of the one before. */
  follow(run: RunSummary): void {
    const { question, run_id, session } = run;
    if (question?.kind === 'user') {
      this.#raise(run, question.message);
    } else if (question?.for_person) {
      this.#raise(run, wordProblem('pages', question.payload.problem) ?? question.payload.detail);
    } else {
      this.#keep((each) => each.run_id !== run_id && !(isLive(run) && each.session === session));
    }
  }

  /** Tells of a run that has paused or ended, unless the user ended it. */
  tellOutcome(run: RunSummary): void {
    if (isRowsSession(run.session)) {
      return;
    }
    const tell = () => {
      this.#untold.delete(run.run_id);
      this.#raise(run, reasonShown(run) || run.result?.answer || 'The goal was carried out.');
    };
    if (run.phase === 'blocked') {
      tell();
    } else if (shownState(run) !== 'stopped') {
      this.#untold.set(run.run_id, setTimeout(tell, SEEN_MS));
    }
  }

  /** With no id, every ending has been seen. */
  see(runId: string | undefined): void {
    for (const [id, timer] of this.#untold) {
      if (id === (runId ?? id)) {
        clearTimeout(timer);
        this.#untold.delete(id);
      }
    }
    this.#keep(({ run_id, isOver }) => !isOver || run_id !== (runId ?? run_id));
  }

  /** Tells of a scheduled run. One that waits for the user has its notice already. */
  tellOfRun(run_id: string, words: Words): void {
    this.#post({ run_id, session: '', isPaused: true, isOver: true }, words, { replaces: false });
  }

  /** A batch has one notice, under the name of its session. */
  tellOfBatch(batch: Pick<BatchStatus, 'flow' | 'name'> & Partial<BatchStatus>): void {
    const { approval, stopped_by, tally } = batch;
    const session = rowsSession(batch.flow);
    const needsUser = approval ?? stopped_by ?? (tally && tally.failed + tally.unknown > 0);
    const why = stopped_by && (wordProblem('pages', stopped_by.problem) ?? stopped_by.message);
    this.#post(
      { run_id: session, session: '', isPaused: !approval, isOver: !approval },
      {
        title: (needsUser ? TITLES.paused : TITLES.done) ?? '',
        message: approval?.act ?? why ?? (tally ? describeTally(tally) : ''),
        contextMessage: batch.name,
      },
    );
  }

  clearBatch(flowId: string): void {
    this.clear([rowsSession(flowId)]);
  }

  #raise(run: RunSummary, message: string): void {
    const { run_id, session, goal } = run;
    const title = TITLES[shownState(run)] ?? 'jevw did not finish';
    const notice = { run_id, session, isPaused: !isLive(run), isOver: run.phase === 'ended' };
    this.#post(notice, { title, message, contextMessage: goal });
  }

  #post(notice: Waiting[number], words: Words, { replaces } = { replaces: true }): void {
    this.#change(async (waiting) => {
      const others = waiting.filter(({ run_id }) => run_id !== notice.run_id);
      if (!replaces && others.length < waiting.length) {
        return waiting;
      }
      await browser.notifications
        .create(notice.run_id, { type: 'basic', iconUrl: '/icon/128.png', ...words })
        // The user may have turned notifications off. The badge and the popup say the same.
        .catch(() => undefined);
      return [...others, notice];
    });
  }

  clear(runIds: string[]): void {
    this.#keep(({ run_id }) => !runIds.includes(run_id));
  }

  #dropTabless(): void {
    this.#change(async (waiting) => {
      const tabs = waiting.length > 0 ? await this.#sessions.listTabs() : [];
      return waiting.filter(
        (each) => each.isOver || tabs.some((tab) => tab.session === each.session),
      );
    });
  }

  async #show(runId: string): Promise<void> {
    const session = (await this.#waiting).find(({ run_id }) => run_id === runId)?.session;
    await browser.storage.session.set({ [RUN_TO_SHOW]: runId });
    // The run's tab may have closed since.
    await (session && this.#sessions.bringToFront(session).catch(() => {}));
    try {
      await browser.action.openPopup();
    } catch {
      // Before Chrome 127, or with no window to hang it on, the popup can only be a tab.
      await browser.tabs.create({ url: '/popup.html' });
    }
  }

  #keep(stays: (each: Waiting[number]) => boolean): void {
    this.#change((waiting) => waiting.filter(stays));
  }

  /** One change at a time, so that a late "create" never undoes a "clear". */
  #change(next: (waiting: Waiting) => Waiting | Promise<Waiting>): void {
    this.#waiting = this.#waiting.then(async (before) => {
      try {
        const after = await next(before);
        await (before.length + after.length > 0 ? publish(before, after) : undefined);
        return after;
      } catch {
        // The browser is closing. A rejection kept here would end every later change.
        return before;
      }
    });
  }
}

function titleOf(waiting: Waiting): string {
  if (waiting.some(({ isOver }) => !isOver)) {
    return 'jevw needs you';
  }
  return waiting.length > 0 ? 'jevw has a result for you' : '';
}

function publish(before: Waiting, after: Waiting): Promise<unknown> {
  const settled = before.filter(({ run_id }) => !after.some((each) => each.run_id === run_id));
  return Promise.all([
    ...settled.map(({ run_id }) => browser.notifications.clear(run_id)),
    browser.storage.session.set({ [STORAGE_KEY]: after }),
    browser.action.setBadgeBackgroundColor({ color: BADGE.color }),
    browser.action.setBadgeTextColor({ color: BADGE.text }),
    browser.action.setBadgeText({ text: after.length > 0 ? String(after.length) : '' }),
    browser.action.setTitle({ title: titleOf(after) }),
  ]);
}
