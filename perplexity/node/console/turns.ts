import { resolve } from 'node:path';
import { extract, wait } from './collect';
import type { ConsoleContext } from './context';
import { confirm, fill, type Staging, submit } from './fill-and-submit';
import { isSent, isStale, staged } from './pending-turn';
import { drift } from './tab-verbs';

const SELFCHECK = { query: 'What is 1+1? Reply with the number alone.', task: 'selfcheck' };

export async function send(context: ConsoleContext, staging: Staging) {
  const isInDoubt = context.state.pending?.unconfirmed && isUnderWay(context, staging);
  if (!isInDoubt) {
    await fill(context, staging);
  }
  await submit(context);
  return { ok: true, gates: context.gates, pending: context.state.pending, task: staging.task };
}

/** Repeated after a crash or a timeout, it collects the answer instead of asking again. */
export async function ask(context: ConsoleContext, staging: Staging, wait_s?: number) {
  const started = Date.now();
  if (!(isUnderWay(context, staging) && (await confirm(context)))) {
    await fill(context, staging);
    await submit(context);
  }
  const { new_thread, files: attachments = [] } = staged(context);
  await wait(context, wait_s);
  const read = await extract(context, {});
  const { answer, judge, raw_answer, sources, url, title, model, task, gates } = read;
  const elapsed_s = Math.round((Date.now() - started) / 100) / 10;
  return {
    ok: true,
    answer,
    judge,
    raw_answer,
    sources,
    url,
    title,
    model,
    attachments,
    task,
    session: context.state.session,
    new_thread,
    gates,
    elapsed_s,
    markdown: read.markdown,
    follow_ups: read.follow_ups,
    site_checks: read.site_checks,
    query: read.query,
    mode: read.mode,
  };
}

export async function selfcheck(
  context: ConsoleContext,
  options: { wait?: number; drift?: boolean },
) {
  const asked = await ask(context, { ...SELFCHECK, newThread: true, paths: [] }, options.wait);
  const report = options.drift ? await drift(context) : undefined;
  return { ...asked, ok: report?.ok ?? true, drift: report };
}

/** This very question went out a short while ago, or may have, and its answer was never read. */
function isUnderWay({ state: { pending } }: ConsoleContext, staging: Staging): boolean {
  if (!pending || !isSent(pending) || isStale(pending)) {
    return false;
  }
  return (
    pending.task === staging.task &&
    pending.query === staging.query &&
    (staging.mode === undefined || staging.mode === (pending.turn?.mode ?? 'search')) &&
    (pending.new_thread === true || !staging.newThread) &&
    staging.paths.every((path) => pending.file_paths?.includes(resolve(path)))
  );
}
