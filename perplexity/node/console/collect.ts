import type { Turn } from '../../protocol';
import { finalAddress } from '../../protocol/addresses';
import { WAIT_S } from '../ask-once';
import { failAt, failureOf, provesUnsent } from '../failures';
import { utcTime } from '../files/durable';
import type { ConsoleContext } from './context';
import { confirm } from './fill-and-submit';
import { closeTurn, isSent, notSubmitted, staged, taskOf, turnOf } from './pending-turn';
import { recovering } from './recover';
import { ensureTab, goTo, hasTab } from './tab';

export interface Reading {
  strict?: boolean;
  peek?: boolean;
  again?: boolean;
}

export async function wait(context: ConsoleContext, wait_s?: number): Promise<void> {
  const sent = await sentTurn(context);
  const { turn } = await reading(context, 'wait', sent, () =>
    context.site('wait', { turn: sent, wait_s: wait_s ?? WAIT_S[sent.mode ?? 'search'] }),
  );
  context.amend({
    status: 'completed',
    completed_at: utcTime(),
    turn,
    ...(turn.url && { url: turn.url }),
  });
}

export async function extract(context: ConsoleContext, { strict, peek, again }: Reading) {
  if (peek && again) {
    const error = '--peek reads the staged turn, and --again reads without one. Choose one.';
    throw failAt('extract', 'extract.flag-conflict', error);
  }
  if (again) {
    await ensureTab(context);
  }
  const turn = again ? undefined : await sentTurn(context);
  const found = await reading(context, 'extract', turn, () => context.site('extract', { turn }));
  const { answer_terminated, truncation_risk } = found;
  if (strict && truncation_risk) {
    const error = 'The answer is still being written. Run `console wait`, then extract it.';
    throw failAt('extract', 'extract.truncation-risk', error);
  }
  const task = taskOf(context);
  const judge = await context.judge.review(found);
  const consumed = !peek && !again;
  if (consumed) {
    closeTurn(context, found.url);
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
    gates: context.gates,
    task,
    judge,
    markdown: found.answer,
    follow_ups,
    site_checks,
    query: found.question,
    mode: turn?.mode,
  };
}

/** The staged turn, known to be sent, with a tab for it even after a restart. */
async function sentTurn(context: ConsoleContext): Promise<Turn> {
  const pending = staged(context);
  const mustLook = isSent(pending) && (pending.unconfirmed || !(await hasTab(context)));
  if (!isSent(pending) || (mustLook && !(await confirm(context)))) {
    throw notSubmitted();
  }
  return turnOf(context, staged(context));
}

function reading<T>(
  context: ConsoleContext,
  step: 'wait' | 'extract',
  turn: Turn | undefined,
  read: () => Promise<T>,
) {
  return recovering(context, step, async ({ reload }) => {
    // A new thread that has no final address yet would be lost by a reload.
    const url = reload ? (turn?.url ?? (await finalPage(context))) : undefined;
    if (url) {
      await goTo(context, url, { reload });
    }
    return read().catch((error) => {
      // The site gave a refusal in place of an answer, so the question is free to be asked again.
      if (turn && provesUnsent(failureOf(error))) {
        context.update({ pending: null });
      }
      throw error;
    });
  });
}

async function finalPage(context: ConsoleContext): Promise<string | null> {
  return finalAddress((await context.site('state', {})).page?.url ?? '');
}
