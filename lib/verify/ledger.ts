import { begins, contains } from '../language/lexicon';
import { isNamedByPage } from '../language/records';
import { keyOf } from '../language/terms';
import { hiderOfNamed } from '../language/views';
import type { Part, Step } from '../protocol/plan';
import type { ObservedRow } from '../protocol/row';
import { hasState, isSameRow, isTickable } from '../protocol/row-kinds';
import { did, type StepRecord } from '../protocol/step-record';
import { carriesOut } from './carries-out';
import { type Evidence, isChosenFor } from './evidence';
import { readTarget, rowsMeant } from './means';
import { isOnRecord, showsRecord } from './on-record';
import { holdsAlready, isUnfinished, wasSeen } from './outcomes';
import { brings, momentBefore, type State, shows } from './states';
import {
  needsNoSave,
  needsSave,
  onlyWentOn,
  sentNothing,
  wasWritten,
  wroteNothing,
} from './written';

/** How far the acts have been accounted for. */
interface Ledger {
  /** The first act that no step has claimed. */
  from: number;
  /** The states asked for since then. The next act that is claimed must find them in place. */
  pending: State[];
}

const MOST_LEDGERS = 64;

const isState = (step: Step): step is State => step.kind === 'set' && step.after === 'holds';
const isPlainDeed = ({ kind, record }: Step) => kind === 'do' && !record;
const leaves = (act: StepRecord) => act.once || act.receipt.effects.includes('navigation');

/** Whether `later` changed the control that `act` had set. */
function overrides(later: StepRecord, act?: StepRecord): boolean {
  const { row, receipt, before } = later;
  const flips = did(later, 'CLICK') && row && isTickable(row) && row.role !== 'radio';
  const changes = (flips || did(later, 'TYPE_TEXT', 'SELECT')) && receipt.result !== 'no_effect';
  return changes && isSameRow(row, act?.row) && before.url === act?.before.url;
}

/** Whether a state was in place when act `until` was made, or else at the end. */
function isHeld(state: State, { from, pending }: Ledger, until: number, evidence: Evidence) {
  const { acts, observation } = evidence;
  const made = acts.slice(from, until).findLast((act) => brings(act, state));
  const since = made ? acts.slice(acts.indexOf(made) + 1, until) : [];
  const isAskedFor = (act: StepRecord) =>
    pending.slice(pending.indexOf(state) + 1).some((later) => brings(act, later));
  const isSibling = ({ row }: StepRecord) =>
    row?.role === 'radio' && row.facts.hints === made?.row?.facts.hints;
  const replaces = (act: StepRecord) => overrides(act, made) || (isSibling(act) && isAskedFor(act));
  const changes = since.filter(replaces);
  if (changes.length > 0) {
    return changes.every(isAskedFor);
  }
  // Sending a form may empty it, so the page is taken as it stood then.
  const sending = since.find(leaves) ?? acts[until];
  // A suggestion completes what was typed.
  const [next, typed] = [since[0], did(made, 'TYPE_TEXT') && keyOf(made?.value ?? '')];
  const wasCompleted =
    typed && next?.row && keyOf(next.row.name).includes(typed) && isAskedFor(next);
  const shown = shows(state, sending ? momentBefore(sending) : observation, evidence);
  return (
    (made && (leaves(made) || isChosenFor(made, state))) ||
    wasCompleted ||
    (shown ?? made !== undefined)
  );
}

const isGivenByPage = (step: Step, { acts }: Evidence) =>
  acts.some(({ isLook }) => isLook) &&
  acts.some(({ before }) => isNamedByPage(step, before.title, before.fields));

/** The value went into a field that only means the same, and what hides the named one was never opened. */
function passedOverField(state: State, { acts, observation }: Evidence): boolean {
  const made = acts.findLast((act) => brings(act, state));
  const field = did(made, 'TYPE_TEXT', 'SELECT') && made?.row;
  const hider = field && 'pairs' in state && hiderOfNamed(state.pairs, field, observation.rows);
  return !!hider && !made.chosenFor && !acts.some(({ row }) => row?.name === hider.name);
}

function claim(step: Step, ledger: Ledger, evidence: Evidence): Ledger[] {
  const { acts, observation } = evidence;
  const [{ from, pending }, { target }] = [ledger, step];
  if (isGivenByPage(step, evidence)) {
    return [ledger];
  }
  if (isState(step)) {
    return [{ from, pending: [...pending, step] }];
  }
  const isBorneOut = (act: StepRecord) =>
    (step.after === 'written' ? wasWritten : wasSeen)(act, evidence) &&
    !(step.kind === 'create' && (sentNothing(act, evidence) || onlyWentOn(act, evidence)));
  const isFor = (act: StepRecord) => carriesOut(act, step, evidence) && isBorneOut(act);
  const fitting = acts.slice(from).filter(isFor);
  const isLeft = (row: ObservedRow) =>
    row.role === fitting[0]?.row?.role &&
    !hasState(row, 'disabled') &&
    !fitting.some((act) => act.row?.idx === row.idx);
  const all = target && readTarget(target).every && rowsMeant(target, observation.rows);
  if (all && (observation.omitted > 0 || all.some(isLeft))) {
    return [];
  }
  const isPrepared = (act: StepRecord) =>
    pending.every((state) => isHeld(state, ledger, acts.indexOf(act), evidence));
  const act = fitting.find((each) => !isUnfinished(each, step, evidence) && isPrepared(each));
  const isOpen = step.kind === 'open' && step.record;
  const needsNoAct = step.after === 'written' ? needsNoSave : isOpen ? showsRecord : holdsAlready;
  const unchanged = !act && needsNoAct(step, evidence) ? [ledger] : [];
  return act ? [{ from: acts.indexOf(act) + 1, pending: [] }] : unchanged;
}

/** The first part that the receipts and the page do not bear out, on any reading. */
export function firstUnmet(parts: Part[], evidence: Evidence): Part | undefined {
  const { acts, observation } = evidence;
  const moments = [observation, ...acts.map(momentBefore)];
  const isOnOwn = (state: State) => {
    const made = acts.filter((act) => brings(act, state));
    return (
      !state.record ||
      (made.length > 0
        ? made.some((act) => isOnRecord(act, state, acts))
        : showsRecord(state, evidence))
    );
  };
  const isPossible = (state: State) =>
    acts.some((act) => brings(act, state)) || moments.some((each) => shows(state, each, evidence));
  const wasChanged = (step: Step) => isState(step) && acts.some((act) => brings(act, step));
  const claimAll = (all: Ledger[], step: Step) =>
    all.flatMap((each) => claim(step, each, evidence));
  let ledgers: Ledger[] = [{ from: 0, pending: [] }];
  for (const part of parts) {
    // A link to a record that is not there may lead to the form that would make it.
    const opensRecord = part.readings.some(
      (steps) => steps.at(-1)?.kind === 'open' && steps.at(-1)?.record,
    );
    if (
      opensRecord &&
      part === parts.at(-1) &&
      begins('creating', observation.title) &&
      !contains('creating', part.words)
    ) {
      return part;
    }
    const isOwed = needsSave(part, evidence);
    // On a record's page, or one that was found by looking, a click or a change counts only if it was kept.
    const isUnwritten =
      wroteNothing(evidence) && !acts.some(({ receipt }) => receipt.effects.includes('storage'));
    const changesRecord = (steps: Step[]) => steps.filter(({ record }) => record).some(wasChanged);
    const readings = part.readings
      .filter((steps) => !(isOwed && steps.every(isState)))
      .filter(
        (steps) => !(isUnwritten && (changesRecord(steps) || (isOwed && steps.every(isPlainDeed)))),
      )
      .filter((steps) =>
        steps
          .filter(isState)
          .every(
            (state) =>
              (isGivenByPage(state, evidence) || isPossible(state)) &&
              isOnOwn(state) &&
              !passedOverField(state, evidence),
          ),
      );
    ledgers = readings.flatMap((steps) => steps.reduce(claimAll, ledgers)).slice(0, MOST_LEDGERS);
    if (ledgers.length === 0) {
      return part;
    }
  }
  const failures = ledgers.map((each) =>
    each.pending.find((state) => !isHeld(state, each, acts.length, evidence)),
  );
  const [failed] = failures.includes(undefined) ? [] : failures;
  return failed && parts.find(({ readings }) => readings.flat().includes(failed));
}
