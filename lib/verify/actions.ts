import type { Action, Instruction } from '../goal/action';
import { actsOf } from '../goal/acts';
import { hasState } from '../goal/match/kinds';
import { serves } from '../goal/match/serves';
import { findClicked } from '../goal/match/targets';
import { onceFor } from '../once-for';
import { answersDialog, holdsAlready, isRightRow, wasSeen } from './clicks';
import { type Audit, type Evidence, pageBefore } from './evidence';
import { isHeld, type Ledger } from './ledger';
import { type State, shownState, stepsFor } from './states';
import { isUnfinished } from './unfinished';

function claim(action: Action, ledger: Ledger, audit: Audit): Ledger | undefined {
  const { evidence, acts } = audit;
  if (action.kind === 'set' || action.kind === 'tick') {
    return { ...ledger, pending: [...ledger.pending, action] };
  }
  const fitting = acts
    .slice(ledger.from)
    .filter(
      (step) =>
        (serves(step, action, evidence.task) || answersDialog(step, action)) &&
        wasSeen(step, action, evidence),
    );
  const left = action.kind === 'click' ? findClicked(action, evidence.observation.rows) : undefined;
  if (
    left?.every &&
    (evidence.observation.omitted > 0 ||
      left.rows.some(
        (row) => !hasState(row, 'disabled') && !fitting.some((step) => step.row?.idx === row.idx),
      ))
  ) {
    return undefined;
  }
  const step = fitting.find(
    (each) =>
      (action.kind !== 'click' || isRightRow(each, action, evidence)) &&
      !isUnfinished(action, each, audit) &&
      ledger.pending.every((state) => isHeld(state, ledger, acts.indexOf(each), audit)),
  );
  if (step) {
    return { from: acts.indexOf(step) + 1, pending: [] };
  }
  return holdsAlready(action, audit) ? ledger : undefined;
}

const MOST_LEDGERS = 64;

/** The first instruction that the steps and the page do not bear out, on any reading. */
export function firstUnmet(
  instructions: Instruction[],
  evidence: Evidence,
): Instruction | undefined {
  const acts = actsOf(evidence.steps);
  const audit = { evidence, acts, asked: instructions.flatMap(({ readings }) => readings.flat()) };
  const pages = [evidence, ...acts.flatMap((step) => pageBefore(step, evidence) ?? [])];
  // Readings of one instruction share their actions.
  const isPossible = onceFor(
    (state: State) =>
      stepsFor(state, acts, evidence).length > 0 || pages.some((then) => shownState(state, then)),
  );
  let ledgers: Ledger[] = [{ from: 0, pending: [] }];
  for (const instruction of instructions) {
    ledgers = instruction.readings
      .filter((reading) =>
        reading.every(
          (action) => (action.kind !== 'set' && action.kind !== 'tick') || isPossible(action),
        ),
      )
      .flatMap((reading) =>
        ledgers.flatMap(
          (start) =>
            reading.reduce<Ledger | undefined>(
              (ledger, action) => ledger && claim(action, ledger, audit),
              start,
            ) ?? [],
        ),
      )
      .slice(0, MOST_LEDGERS);
    if (ledgers.length === 0) {
      return instruction;
    }
  }
  const failures = ledgers.map((ledger) =>
    ledger.pending.find((state) => !isHeld(state, ledger, acts.length, audit)),
  );
  const [failed] = failures.includes(undefined) ? [] : failures;
  return failed && instructions.find(({ readings }) => readings.flat().includes(failed));
}
