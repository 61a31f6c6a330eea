import type { Escalation } from '../../lib/protocol/question';
import { diffSnapshots } from '../../lib/protocol/snapshot-diff';
import { formatRow } from '../../lib/wording/format-row';
import { foldDiff, foldSnapshot } from '../output/fold-page';
import type { Hints } from '../output/format-page';
import { clip } from '../output/room';
import { type Reply, reply, type ToolCall, toJson } from './add-tool';
import { LONGEST_WAIT_S } from './inputs';
import type { Job } from './job';
import { unfoldedPart } from './seen-pages';

const LONGEST_ANSWER = 2000;
const HINTS: Hints = {
  dialog: 'Answer it with DIALOG, and the value accept or dismiss.',
  more: 'call `poll` with `find`',
  read: 'call `poll` with `find` for the rest',
};

const lastShown = new WeakMap<Job, Escalation>();

interface Polling {
  /** A cancelled poll ends only its wait, since a client that times out cancels too. */
  isPoll?: boolean;
  find?: string;
}

/** Replies with how the job stands, after `wait_s` at most. An approval is put to the client's user. */
export async function report(
  job: Job,
  wait_s: number,
  call: ToolCall,
  polling: Polling = {},
): Promise<Reply> {
  const waitMs = Math.min(wait_s, LONGEST_WAIT_S) * 1000;
  await job.wait({ ...call, waitMs, stopsOnCancel: !polling.isPoll });
  // Nobody would get this reply, and the next one has to tell its steps.
  call.signal.throwIfAborted();
  const { approval } = job;
  if (approval && call.askPerson) {
    return call.askPerson(approval.message, (agrees, again) => {
      approval.answer(agrees);
      return report(job, wait_s, again, polling);
    });
  }
  const status = job.status();
  if (!status.escalation) {
    return reply(status);
  }
  const { rows, text, url, title, modal, dialog, goal, problem, answer, ...rest } =
    status.escalation;
  const head = {
    ...status,
    escalation: { ...rest, answer: answer && clip(answer, LONGEST_ANSWER) },
  };
  return reply(status, `${toJson(head)}\n${pageOf(job, status.escalation as Escalation, polling)}`);
}

/** The first escalation shows the page folded, and a later one what has changed. */
function pageOf(job: Job, escalation: Escalation, { isPoll, find }: Polling): string {
  const page = { ...escalation, omitted: 0 };
  if (find !== undefined) {
    const mentions = (text: string) => text.toLowerCase().includes(find.toLowerCase());
    const rows = page.rows.filter((row) => mentions(formatRow(row)));
    const text = page.text.split('\n').filter(mentions).join('\n');
    return unfoldedPart({ ...page, rows, text }, 1);
  }
  const before = isPoll ? undefined : lastShown.get(job);
  lastShown.set(job, escalation);
  const meant = [page.proposed, ...(page.suggested ?? [])].map((each) => each?.target);
  const named = page.rows.filter(({ idx }) => meant.includes(idx)).map(formatRow);
  const folded = before
    ? foldDiff(diffSnapshots({ ...before, omitted: 0 }, page), HINTS)
    : foldSnapshot(page, HINTS);
  return [...named, folded].join('\n');
}
