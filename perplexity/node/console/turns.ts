import { resolve } from 'node:path';
import { extract, wait } from './collect';
import type { Desk } from './desk';
import { isSent, isStale, staged } from './ledger';
import { confirm, fill, type Staging, submit } from './stage';
import { drift } from './tab-verbs';

const SELFCHECK = { query: 'What is 1+1? Reply with the number alone.', task: 'selfcheck' };

export async function send(desk: Desk, staging: Staging) {
  const isInDoubt = desk.state.pending?.unconfirmed && isUnderWay(desk, staging);
  if (!isInDoubt) {
    await fill(desk, staging);
  }
  await submit(desk);
  return { ok: true, gates: desk.gates, pending: desk.state.pending, task: staging.task };
}

/** Repeated after a crash or a timeout, it collects the answer instead of asking again. */
export async function ask(desk: Desk, staging: Staging, wait_s?: number) {
  const started = Date.now();
  if (!(isUnderWay(desk, staging) && (await confirm(desk)))) {
    await fill(desk, staging);
    await submit(desk);
  }
  const { new_thread, files: attachments = [] } = staged(desk);
  await wait(desk, wait_s);
  const read = await extract(desk, {});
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
    session: desk.state.session,
    new_thread,
    gates,
    elapsed_s,
    markdown: read.markdown,
    follow_ups: read.follow_ups,
    site_checks: read.site_checks,
  };
}

export async function selfcheck(desk: Desk, options: { wait?: number; drift?: boolean }) {
  const asked = await ask(desk, { ...SELFCHECK, newThread: true, paths: [] }, options.wait);
  const report = options.drift ? await drift(desk) : undefined;
  return { ...asked, ok: report?.ok ?? true, drift: report };
}

/** This very question went out a short while ago, or may have, and its answer was never read. */
function isUnderWay({ state: { pending } }: Desk, staging: Staging): boolean {
  if (!pending || !isSent(pending) || isStale(pending)) {
    return false;
  }
  return (
    pending.task === staging.task &&
    pending.query === staging.query &&
    (pending.new_thread === true || !staging.newThread) &&
    staging.paths.every((path) => pending.file_paths?.includes(resolve(path)))
  );
}
