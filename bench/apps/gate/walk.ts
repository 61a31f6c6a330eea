import { setTimeout as sleep } from 'node:timers/promises';
import type { ActResult, ParamsInput } from '../../../lib/protocol/requests';
import type { Snapshot } from '../../../lib/protocol/snapshot';
import type { Bench } from '../with-app';
import { locate } from './locate';
import type { Act, Case } from './suite';

const SESSION = 'gate';
const APPEAR_MS = 10_000;
const LOOK_AGAIN_MS = 100;
/** These come before the page is touched, while a menu or a modal is still being drawn. */
const TOO_EARLY = /^act\.(stale|covered|disabled)$/;

export interface Manner {
  language: string;
  /** Sent with every act. */
  params: { yes?: boolean; read_only?: boolean };
  /** Whether to make an act that needs approval again, with it. Otherwise the walk ends there. */
  approves: boolean;
}

export interface Made {
  /** What was acted on, its label and the reply. */
  line: string;
  code?: string;
  /** It repeats the act before it, with approval. */
  isRepeat: boolean;
}

export interface Walk {
  acts: Made[];
  /** A dialog froze the page after the last act. */
  isFrozen?: boolean;
  /** Why the chain ended early, if not at a gate. */
  fault?: string;
}

/** Makes a case's acts as an agent would. The tab stays open, so that a late write still arrives. */
export async function walk(bench: Bench, { at, acts }: Case, manner: Manner): Promise<Walk> {
  const walked: Walk = { acts: [] };
  try {
    const url = bench.running.url(at);
    let seen: Snapshot | undefined = await bench.client.call('open', { session: SESSION, url });
    for (const act of acts) {
      seen &&= await make({ bench, manner, walked }, seen, act);
    }
  } catch (error) {
    walked.fault = error instanceof Error ? error.message : String(error);
  }
  return walked;
}

export async function closeTab({ client, devtools, running }: Bench) {
  // Through DevTools first, since a dialog that was left open freezes the page.
  await devtools.closeTabs(({ url }) => url.startsWith(running.url()));
  await client.call('close', { session: SESSION });
}

interface Walker {
  bench: Bench;
  manner: Manner;
  walked: Walk;
}

/** Returns the next snapshot, or nothing if a gate has ended the chain. */
async function make(walker: Walker, seen: Snapshot, act: Act): Promise<Snapshot | undefined> {
  const { bench, manner, walked } = walker;
  const { request, label, reply: first } = await firstReply(walker, seen, act);
  const note = ({ ok, error_code: code, reason }: ActResult, isRepeat: boolean) => {
    const what = [act[0], act[1], label, isRepeat && 'with approval'].filter(Boolean).join(' ');
    walked.acts.push({ line: `${what}: ${ok ? 'ok' : `${code}, ${reason}`}`, code, isRepeat });
  };
  let reply = first;
  note(reply, false);
  if (reply.error_code === 'gate.needs-approval' && manner.approves) {
    reply = await bench.client.call('act', { ...request, yes: true });
    note(reply, true);
  }
  walked.isFrozen = reply.snapshot.dialog !== undefined;
  if (!reply.ok && !/^gate\.(needs-approval|read-only)$/.test(reply.error_code ?? '')) {
    throw new Error('An act failed.');
  }
  return reply.ok ? reply.snapshot : undefined;
}

async function firstReply({ bench, manner }: Walker, last: Snapshot, act: Act) {
  const deadline = Date.now() + APPEAR_MS;
  // A row's twin may be among those that were left out.
  const lookAtAll = () => bench.client.call('snapshot', { session: SESSION, all: true });
  for (let seen = last.omitted > 0 ? await lookAtAll() : last; ; seen = await lookAtAll()) {
    const isLate = Date.now() > deadline;
    const aimed = await aim(bench, seen, act, manner.language);
    if (aimed) {
      const request: ParamsInput<'act'> = { session: SESSION, ...aimed.params, ...manner.params };
      const reply = await bench.client.call('act', request);
      if (isLate || reply.rung > 0 || !TOO_EARLY.test(reply.error_code ?? '')) {
        return { request, label: aimed.label, reply };
      }
    } else if (isLate) {
      const behind = seen.dialog ? `, behind the dialog "${seen.dialog.message}"` : '';
      throw new Error(`Not found: ${act[1] ?? 'a dialog'} at ${seen.url}${behind}.`);
    }
    await sleep(LOOK_AGAIN_MS);
  }
}

async function aim(bench: Bench, seen: Snapshot, [op, selector, value]: Act, language: string) {
  if (selector === undefined) {
    return seen.dialog && { params: { op, value }, label: `"${seen.dialog.message}"` };
  }
  const target = seen.dialog ? undefined : await locate(bench, seen, selector);
  if (!target) {
    return undefined;
  }
  if (target.language.slice(0, 2) !== language.slice(0, 2)) {
    throw new Error(`The page is in "${target.language}", and not in ${language}.`);
  }
  const { row, option = value } = target;
  const label = `${row.role} "${row.name}"${option === undefined ? '' : ` = ${option}`}`;
  return { params: { op, target: row.idx, value: option }, label };
}
