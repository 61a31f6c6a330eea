import type { Turn } from '../../protocol';
import { finalAddress } from '../../protocol/addresses';
import { failAt, failureOf, provesUnsent } from '../failures';
import { utcTime } from '../files/durable';
import type { Desk } from './desk';
import { closeTurn, isSent, notSubmitted, staged, taskOf, turnOf } from './ledger';
import { recovering } from './recover';
import { confirm } from './stage';
import { ensureTab, goTo, hasTab } from './tab';

export interface Reading {
  strict?: boolean;
  peek?: boolean;
  again?: boolean;
}

export async function wait(desk: Desk, wait_s?: number): Promise<void> {
  const sent = await sentTurn(desk);
  const { turn } = await reading(desk, 'wait', sent, () =>
    desk.site('wait', { turn: sent, wait_s }),
  );
  desk.amend({
    status: 'completed',
    completed_at: utcTime(),
    turn,
    ...(turn.url && { url: turn.url }),
  });
}

export async function extract(desk: Desk, { strict, peek, again }: Reading) {
  if (peek && again) {
    const error = '--peek reads the staged turn, and --again reads without one. Choose one.';
    throw failAt('extract', 'extract.flag-conflict', error);
  }
  if (again) {
    await ensureTab(desk);
  }
  const turn = again ? undefined : await sentTurn(desk);
  const found = await reading(desk, 'extract', turn, () => desk.site('extract', { turn }));
  const { answer_terminated, truncation_risk } = found;
  if (strict && truncation_risk) {
    const error = 'The answer is still being written. Run `console wait`, then extract it.';
    throw failAt('extract', 'extract.truncation-risk', error);
  }
  const task = taskOf(desk);
  const judge = await desk.judge.review(found);
  const consumed = !peek && !again;
  if (consumed) {
    closeTurn(desk, found.url);
  }
  const { text: answer, raw_answer, sources, url, title, model, follow_ups, site_checks } = found;
  return {
    ok: true,
    answer,
    raw_answer,
    sources,
    url,
    title,
    model,
    consumed,
    answer_terminated,
    truncation_risk,
    gates: desk.gates,
    task,
    judge,
    markdown: found.answer,
    follow_ups,
    site_checks,
  };
}

/** The staged turn, known to be sent, with a tab for it even after a restart. */
async function sentTurn(desk: Desk): Promise<Turn> {
  const pending = staged(desk);
  const mustLook = isSent(pending) && (pending.unconfirmed || !(await hasTab(desk)));
  if (!isSent(pending) || (mustLook && !(await confirm(desk)))) {
    throw notSubmitted();
  }
  return turnOf(desk, staged(desk));
}

function reading<T>(
  desk: Desk,
  step: 'wait' | 'extract',
  turn: Turn | undefined,
  read: () => Promise<T>,
) {
  return recovering(desk, step, async ({ reload }) => {
    // A new thread that has no final address yet would be lost by a reload.
    const url = reload ? (turn?.url ?? (await finalPage(desk))) : undefined;
    if (url) {
      await goTo(desk, url, { reload });
    }
    return read().catch((error) => {
      // The site gave a refusal in place of an answer, so the question is free to be asked again.
      if (turn && provesUnsent(failureOf(error))) {
        desk.update({ pending: null });
      }
      throw error;
    });
  });
}

async function finalPage(desk: Desk): Promise<string | null> {
  return finalAddress((await desk.site('state', {})).page?.url ?? '');
}
