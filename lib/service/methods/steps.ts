import { toFailure } from '../../protocol/errors';
import type { ActOutcome, Params, Result } from '../../protocol/requests';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import { receiptsOf } from '../../storage/receipts/receipt-store';
import { describeOutcome } from '../../wording/describe-request';
import { explainEnd, ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';
import { CallerActs } from '../steps/caller-acts';
import { checkSteps } from '../steps/check-steps';
import { makeOne, numbersOf, originOf } from '../steps/listed-step';

const UNMADE = { ok: false, rung: 0, effects: [], writes: [] };

/** Several acts in one request. It stops where the page departs from what the caller assumed. */
export function takeSteps(
  services: Services,
  params: Params<'steps'>,
  call: Call,
): Promise<Result<'steps'>> {
  checkSteps(params.steps);
  return services.sessions.use({ name: params.session, tab: params.tab }, async (session) => {
    const acts = new CallerActs(services, session, params, call);
    const earlier = await receiptsOf(services.database, call.id).toArray();
    for (const receipt of earlier) {
      call.emit({ type: 'receipt', receipt });
    }
    const recall = async () => {
      await session.rejoin(acts.signal);
      const told = earlier.map((receipt) => recalled(acts.outcomeOf({ receipt })));
      const isCutShort = told.length < params.steps.length && told.every(({ ok }) => ok);
      return isCutShort ? [...told, { ...UNMADE, ...explainEnd('run.interrupted/steps') }] : told;
    };
    const made: ActOutcome[] = [];
    // A caller who is told only of the failure would send the whole list again.
    const withMade = (error: unknown): never => {
      const { problem: cause } = toFailure(error);
      const count = made.filter(({ rung, ok }) => ok || rung > 0).length;
      throw cause && count > 0
        ? new ProblemError('note/steps-made', { cause, made: count })
        : error;
    };
    const making = earlier.length > 0 ? recall() : makeAll(acts, params, made);
    const steps = await making.finally(() => acts.flush()).catch(withMade);
    const { error_code, reason, problem } = steps.find(({ ok }) => !ok) ?? {};
    const writes = steps.flatMap((step) => step.writes);
    const ok = steps.every((step) => step.ok);
    return {
      ok,
      steps,
      error_code,
      reason,
      problem,
      writes,
      ...(await acts.ending().catch(withMade)),
    };
  });
}

/** A new worker knows of a write only what its receipt says. */
export function recalled(outcome: ActOutcome): ActOutcome {
  const write = outcome.writes.find(({ status }) => status === null || status >= 400);
  if (!outcome.ok || !write) {
    return outcome;
  }
  const cause = describeOutcome({ ...write, outcome: write.status ? 'bad-status' : 'cut-off' });
  const why = write.status
    ? explainEnd('act.write-failed/refused', { cause })
    : explainEnd('run.in-doubt/write', { outcome: cause });
  return { ...outcome, ok: false, ...why };
}

/** Fills `outcomes` as it goes, and returns them. */
async function makeAll(acts: CallerActs, params: Params<'steps'>, outcomes: ActOutcome[]) {
  const { session, assumed } = acts;
  const { steps, max_wall_s = Number.POSITIVE_INFINITY } = params;
  const deadline = performance.now() + max_wall_s * 1000;
  const numbers = steps.flatMap(numbersOf).filter((idx) => !assumed.has(idx));
  const assume = (isSeen: (idx: number) => boolean) => {
    for (const { row } of numbers.filter(isSeen).flatMap((idx) => session.rows.find(idx) ?? [])) {
      assumed.set(row.idx, row);
    }
  };
  assume(() => true);
  let page = await acts.look();
  // After a restart of the worker, only a hash tells whether a row is as the caller saw it.
  assume((idx) => !assumed.has(idx) && session.rows.isAsSaved(idx));

  let site = originOf(page);
  for (const [index, step] of steps.entries()) {
    if (index > 0 && performance.now() > deadline) {
      outcomes.push({ ...UNMADE, ...explainEnd('run.max-wall/steps') });
      break;
    }
    const fillsNext = /^(?:TYPE_TEXT|SELECT)$/.test(steps[index + 1]?.op ?? '');
    const record = await makeOne(acts, step, page, { site, mayWait: index > 0, fillsNext });
    const isLast = index === steps.length - 1;
    const outcome = acts.outcomeOf(record);
    const next = await (isLast || !outcome.ok ? acts.peek() : acts.look());
    const departure = outcome.ok ? departureAfter(acts, record, page, next, isLast) : undefined;
    outcomes.push(departure ? { ...outcome, ok: false, ...departure } : outcome);
    if (departure || !outcome.ok) {
      break;
    }
    // The caller expects its own act to change the row.
    const used = record.row && session.rows.find(record.row.idx)?.row;
    if (used && assumed.has(used.idx) && used.name === assumed.get(used.idx)?.name) {
      assumed.set(used.idx, used);
    }
    page = next;
    site = step.op === 'SWITCH_TAB' ? originOf(page) : site;
  }
  return outcomes;
}

/** An act can work as an input, and still not leave the page where the next step begins. */
function departureAfter(
  acts: CallerActs,
  { receipt, once }: StepRecord,
  before: Observation,
  after: Observation,
  isLast: boolean,
) {
  const write = acts.untakenWrite(receipt);
  if (write && !(isLast && write.outcome === 'pending')) {
    const cause = describeOutcome(write);
    return write.outcome === 'pending'
      ? explainEnd('run.in-doubt/write', { outcome: cause })
      : explainEnd('act.write-failed/refused', { cause });
  }
  const isOld = (text: string) => before.notices?.some((notice) => notice.text === text);
  const error = after.notices?.find(({ tone, text }) => tone === 'error' && !isOld(text));
  return once && error ? explainEnd('act.write-failed/page-says', { text: error.text }) : undefined;
}
