import { contains } from '../language/lexicon';
import { isTextField } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { actsOf, type StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { onlyShows } from '../wire/judge-request';
import { settle } from './doubt';
import type { RunState } from './run';

/** Where a run that has lost its page takes up its work again, and the acts that it makes again there. */
export interface WayBack {
  url: string;
  lost: StepRecord[];
}

/** The server sent each write of this act to its sign-in, and so took none. */
function wasTurnedAway({ traffic }: StepRecord): boolean {
  const sent = mainWrites(traffic);
  return sent.length > 0 && sent.every((each) => each.outcome === 'sign-in' || each.status === 401);
}

export function mayHaveWritten(act: StepRecord): boolean {
  return act.once || mainWrites(act.traffic).length > 0 || act.receipt.result === 'unknown';
}

/** A page that asks only for the password of someone who is signed in often goes on with what it held up. */
export function asksWho({ rows }: Observation): boolean {
  return rows.some((row) => isTextField(row) && row.facts.form && !row.facts.secret);
}

/**
 * Every act since the last one that may have written is lost, and the way back leads to where the
 * first of them was made. `wasAt` serves if there is none. Undefined if that page is not safe to load.
 */
export function wayBack(
  { steps }: RunState,
  { wasAt, redoesRefused = false }: { wasAt?: string; redoesRefused?: boolean },
): WayBack | undefined {
  const acts = actsOf(steps);
  const stands = (act: StepRecord) => mayHaveWritten(act) && !(redoesRefused && wasTurnedAway(act));
  const lost = acts.slice(acts.findLastIndex(stands) + 1);
  const url = lost[0]?.before.url ?? wasAt ?? '';
  const tookWrite = acts.some(({ traffic, before }) =>
    traffic?.sent.some((write) => write.url === url && before.url !== url),
  );
  return onlyShows(url) && !tookWrite && !contains('signIn', url) ? { url, lost } : undefined;
}

export function forgetLost(state: RunState, { lost }: WayBack): void {
  for (const act of lost) {
    settle(state, act, 'void');
  }
  if (lost.length > 0) {
    // A flow would go on from where it was, past the fields that are empty again.
    state.replay = undefined;
  }
}
