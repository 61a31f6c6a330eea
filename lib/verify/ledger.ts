import type { Part, Step } from '../protocol/plan';
import { hasState, isSameRow, isTickable } from '../protocol/row-kinds';
import type { StepRecord } from '../protocol/step-record';
import { carriesOut, holdsAlready, isUnfinished, wasSeen } from './acts';
import type { Evidence } from './evidence';
import { readTarget, rowsMeant } from './means';
import { brings, type State, shows } from './states';

/** How far the acts have been accounted for. */
interface Ledger {
  /** The first act that no step has claimed. */
  from: number;
  /** The states asked for since then. The next act that is claimed must find them in place. */
  pending: State[];
}

const MOST_LEDGERS = 64;

function isState(step: Step): step is State {
  return step.kind === 'set' && step.after === 'holds';
}

/** Whether `later` changed the control that `act` had set. */
function overrides(later: StepRecord, act: StepRecord): boolean {
  const { op, result } = later.receipt;
  const changes =
    op === 'TYPE_TEXT' ||
    op === 'SELECT' ||
    (op === 'CLICK' &&
      later.row !== undefined &&
      isTickable(later.row) &&
      later.row.role !== 'radio');
  return (
    changes &&
    result !== 'no_effect' &&
    isSameRow(later.row, act.row) &&
    later.before.url === act.before.url
  );
}

/** Whether a state was in place when act `until` was made, or else at the end. */
function isHeld(
  state: State,
  { from, pending }: Ledger,
  until: number,
  evidence: Evidence,
): boolean {
  const { acts, observation } = evidence;
  const made = acts.slice(from, until).findLast((act) => brings(act, state));
  const since = acts.slice(made ? acts.indexOf(made) + 1 : from, until);
  const rivals = pending.slice(pending.indexOf(state) + 1);
  const changes = since.filter(
    (act) =>
      made &&
      (overrides(act, made) ||
        (act.row?.role === 'radio' &&
          rivals.some((rival) => brings(act, rival)) &&
          act.row.facts.hints === made.row?.facts.hints)),
  );
  if (changes.length > 0) {
    return changes.every((act) => rivals.some((rival) => brings(act, rival)));
  }
  // Sending a form may empty it, so the page is taken as it stood then.
  const leaves = (act: StepRecord) => act.once || act.receipt.effects.includes('navigation');
  const sending = since.find((act) => made && leaves(act)) ?? acts[until];
  const moment = sending ? { ...sending.before, rows: sending.before.fields ?? [] } : observation;
  const shown = shows(state, moment, evidence);
  // A choice that is itself a command leaves nothing to read back.
  const isSpent =
    made &&
    (leaves(made) ||
      (made.receipt.op === 'CLICK' &&
        made.row &&
        !isTickable(made.row) &&
        state.by === 'choosing'));
  return isSpent ? true : (shown ?? made !== undefined);
}

function claim(step: Step, ledger: Ledger, evidence: Evidence): Ledger | undefined {
  const { acts, observation } = evidence;
  if (isState(step)) {
    return { ...ledger, pending: [...ledger.pending, step] };
  }
  const fitting = acts
    .slice(ledger.from)
    .filter((act) => carriesOut(act, step, evidence) && wasSeen(act, evidence));
  const target = 'target' in step ? step.target : undefined;
  const isLeft = (row: Evidence['observation']['rows'][number]) =>
    row.role === fitting[0]?.row?.role &&
    !hasState(row, 'disabled') &&
    !fitting.some((act) => act.row?.idx === row.idx);
  if (
    target &&
    readTarget(target).every &&
    (observation.omitted > 0 || rowsMeant(target, observation.rows).some(isLeft))
  ) {
    return undefined;
  }
  const act = fitting.find(
    (each) =>
      !isUnfinished(each, step, evidence) &&
      ledger.pending.every((state) => isHeld(state, ledger, acts.indexOf(each), evidence)),
  );
  return act
    ? { from: acts.indexOf(act) + 1, pending: [] }
    : holdsAlready(step, evidence)
      ? ledger
      : undefined;
}

/** The first part that the receipts and the page do not bear out, on any reading. */
export function firstUnmet(parts: Part[], evidence: Evidence): Part | undefined {
  const { acts, observation } = evidence;
  const moments = [
    observation,
    ...acts.map(({ before }) => ({ ...before, rows: before.fields ?? [] })),
  ];
  const isPossible = (step: Step) =>
    !isState(step) ||
    acts.some((act) => brings(act, step)) ||
    moments.some((moment) => shows(step, moment, evidence));
  let ledgers: Ledger[] = [{ from: 0, pending: [] }];
  for (const part of parts) {
    ledgers = part.readings
      .filter((steps) => steps.every(isPossible))
      .flatMap((steps) =>
        ledgers.flatMap(
          (start) =>
            steps.reduce<Ledger | undefined>(
              (ledger, step) => ledger && claim(step, ledger, evidence),
              start,
            ) ?? [],
        ),
      )
      .slice(0, MOST_LEDGERS);
    if (ledgers.length === 0) {
      return part;
    }
  }
  const failures = ledgers.map((ledger) =>
    ledger.pending.find((state) => !isHeld(state, ledger, acts.length, evidence)),
  );
  const [failed] = failures.includes(undefined) ? [] : failures;
  return failed && parts.find(({ readings }) => readings.flat().includes(failed));
}
