import type { ActOutcome, Params, Result } from '../../protocol/requests';
import type { ObservedRow } from '../../protocol/row';
import type { Observation } from '../../protocol/snapshot';
import type { StepRecord } from '../../protocol/step-record';
import type { ListedStep } from '../../protocol/step-requests';
import { receiptsOf } from '../../storage/receipts/receipt-store';
import { describeOutcome } from '../../wording/describe-request';
import { explain, explainEnd, ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';
import { CallerActs } from '../steps/caller-acts';
import { checkSteps } from '../steps/check-steps';
import { nameProblem, plainName, rowsNamed } from '../steps/named-row';
import { LOOK } from '../steps/shown';
import { waitUntil } from './wait';

/** How long a named row may take to appear after the step before it. */
const APPEAR_MS = 2000;
const WAIT_S = 10;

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
      const made = earlier.map((receipt) => acts.outcomeOf({ receipt }));
      const isCutShort = made.length < params.steps.length && made.every(({ ok }) => ok);
      const unmade = { ok: false, rung: 0, effects: [], writes: [] };
      return isCutShort ? [...made, { ...unmade, ...explainEnd('run.interrupted/steps') }] : made;
    };
    const steps = await (earlier.length > 0 ? recall() : makeAll(acts, params.steps));
    const { error_code, reason, problem } = steps.find(({ ok }) => !ok) ?? {};
    const writes = steps.flatMap((step) => step.writes);
    const ok = steps.every((step) => step.ok);
    return { ok, steps, error_code, reason, problem, writes, ...(await acts.ending()) };
  });
}

async function makeAll(acts: CallerActs, steps: ListedStep[]): Promise<ActOutcome[]> {
  const { session, assumed } = acts;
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

  const outcomes: ActOutcome[] = [];
  for (const [index, step] of steps.entries()) {
    const record = await makeOne(acts, step, page, index > 0);
    const isLast = index === steps.length - 1;
    const outcome = acts.outcomeOf(record);
    const next = isLast || !outcome.ok ? page : await acts.look();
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
  }
  return outcomes;
}

function numbersOf({ op, target, value }: ListedStep): number[] {
  return [target, op === 'DRAG' ? Number(value) : undefined].filter((idx): idx is number =>
    Number.isInteger(idx),
  );
}

async function makeOne(acts: CallerActs, step: ListedStep, now: Observation, mayWait: boolean) {
  const { op, target = null, value = null } = step;
  const decision = { op, target: typeof target === 'string' ? null : target, value, confidence: 1 };
  try {
    if (op === 'WAIT' && value) {
      await waitUntil(acts.page, { text: value, timeout_s: WAIT_S }, acts.signal);
      return await acts.note(decision, now);
    }
    if (typeof target !== 'string' || now.dialog) {
      return await acts.make(decision, asAssumed(acts, now, numbersOf(step)));
    }
    const { row, page } = await findNamed(acts, step, now, mayWait);
    const named = { ...decision, target: row.idx };
    return await acts.make(named, asAssumed(acts, page, numbersOf(step)));
  } catch (error) {
    if (
      error instanceof ProblemError &&
      /^(?:act\.invalid|page\.wait|act\.dialog)/.test(error.code)
    ) {
      return acts.note(decision, now, explain(error.problem));
    }
    throw error;
  }
}

async function findNamed(acts: CallerActs, step: ListedStep, first: Observation, mayWait: boolean) {
  const until = performance.now() + (mayWait ? APPEAR_MS : 0);
  for (let page = first; ; page = await acts.look()) {
    // A twin may be among the rows that a long page leaves out.
    const wanted = { ...LOOK, find: plainName(String(step.target)), all: true };
    const { rows } = page.omitted > 0 ? await acts.page.observe(wanted, acts.signal) : page;
    const [row, twin] = rowsNamed(rows, step);
    if (row && !twin) {
      return {
        row,
        page: { ...page, rows: [row, ...page.rows.filter(({ idx }) => idx !== row.idx)] },
      };
    }
    if (twin || page.dialog || performance.now() >= until) {
      throw nameProblem(rows.length > 0 ? rows : page.rows, step);
    }
    await acts.page.nextChange(acts.signal);
  }
}

/** The page as it is, with the numbered rows worded as the caller saw them: one that differs is stale. */
function asAssumed({ session, assumed, page }: CallerActs, now: Observation, numbers: number[]) {
  const rows = numbers.flatMap((idx): ObservedRow[] => {
    const seen = assumed.get(idx);
    if (!seen) {
      return [];
    }
    const fresh = session.rows.find(idx)?.row ?? seen;
    const { role, name, state, context } = seen;
    const { href, rowText, group } = seen.facts;
    const facts = { ...fresh.facts, href, rowText, group };
    return [page.adopt({ ...fresh, role, name, state, context, facts })];
  });
  return { ...now, rows: [...rows, ...now.rows.filter(({ idx }) => !numbers.includes(idx))] };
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
