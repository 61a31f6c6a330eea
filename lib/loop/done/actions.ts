import type { Action, ClickAction, Instruction } from '../../goal/action';
import { hasState, isField } from '../../goal/match/kinds';
import { serves } from '../../goal/match/serves';
import { confirmations, findClicked, isAlreadyAt } from '../../goal/match/widgets';
import { isShown } from '../../goal/mentions';
import { squeeze } from '../../goal/words';
import type { StepRecord } from '../../step/step-record';
import { actsOf, type Evidence, hadEffect } from './evidence';
import { namedRows, overrides, type State, shownState, stepsFor } from './states';

/** How far the steps have been accounted for. */
interface Ledger {
  /** The first step that no click of the goal has claimed. */
  from: number;
  /** The states asked for since then. The next click must find them in place. */
  pending: State[];
}

interface Audit {
  evidence: Evidence;
  acts: StepRecord[];
  /** Every action of every reading. */
  asked: Action[];
}

function isHeld(state: State, { from, pending }: Ledger, until: number, audit: Audit): boolean {
  const { evidence, acts, asked } = audit;
  const made = stepsFor(state, acts.slice(from, until), evidence);
  const step = made.at(-1);
  const shown = shownState(state, evidence);
  if (!step) {
    // It was so already, unless a step made it so only after the click that needed it.
    return shown === true && stepsFor(state, acts.slice(until), evidence).length === 0;
  }
  const later = acts.slice(acts.indexOf(step) + 1).filter((each) => overrides(each, step));
  const isAskedFor = (each: StepRecord) => {
    const rivals = acts.indexOf(each) < until ? pending.slice(pending.indexOf(state) + 1) : asked;
    return rivals.some((action) => serves(each, action, evidence.task));
  };
  if (later.length > 0) {
    return later.every(isAskedFor);
  }
  // Sending a form may empty it. With nothing sent, the page has the last word.
  const wasSent =
    until < acts.length ||
    acts
      .slice(acts.indexOf(step) + 1)
      .some((each) => each.once || each.receipt.effects.includes('navigation'));
  const isEvery =
    state.kind === 'tick'
      ? /^(?:all|every|each|both)\b/.test(state.target.text)
      : state.pairs.some(({ field }) => /^(?:all|every|each|both)\b/.test(field?.text ?? ''));
  return shown !== false || (wasSent && !leftOut(state, made, isEvery, evidence));
}

/** After a form has emptied itself, each row that the words name must have had its own step. */
function leftOut(state: State, made: StepRecord[], isEvery: boolean, evidence: Evidence): boolean {
  const named = namedRows(state, evidence);
  const wasSet = (idx: number) => made.some((step) => step.row?.idx === idx);
  const isSamePage = made.some((step) =>
    evidence.observation.rows.some(
      (row) => row.idx === step.row?.idx && row.name === step.row.name,
    ),
  );
  const isDirect = made.some((step) => serves(step, state, evidence.task));
  return (
    isSamePage &&
    isDirect &&
    named.length > 0 &&
    !(isEvery ? named.every(wasSet) : named.some(wasSet))
  );
}

/** The row that was clicked fits the words, but another that is still there may fit them better. */
function isRightRow(step: StepRecord, action: ClickAction, { observation }: Evidence): boolean {
  const { row } = step;
  const isStill =
    step.before.url === observation.url &&
    observation.rows.some((each) => each.idx === row?.idx && each.name === row.name);
  if (!row || !isStill || step.receipt.op === 'PRESS' || step.before.modal !== observation.modal) {
    return true;
  }
  // Rows that the run itself brought up were no choice at the time.
  const known = observation.rows.filter(
    (each) =>
      each.idx === row.idx || squeeze(step.before.text).includes(each.facts.rowText ?? each.name),
  );
  const best = findClicked(
    action,
    known.map((each) => (each.idx === row.idx ? row : each)),
  );
  return (
    !best ||
    best.rows.some(
      (each) =>
        each.idx === row.idx ||
        (each.facts.href !== undefined && each.facts.href === row.facts.href),
    )
  );
}

function wasSeen(step: StepRecord, action: Action, { observation, steps }: Evidence): boolean {
  const { row, receipt } = step;
  if (hadEffect(step) || (receipt.result === 'ok' && /^(?:DIALOG|UPLOAD|BACK)$/.test(receipt.op))) {
    return true;
  }
  const isFocusing = action.kind === 'click' && row !== undefined && isField(row);
  const wasSo =
    action.kind === 'click' && row !== undefined && row.role === 'tab' && hasState(row, 'selected');
  const isPassing =
    action.kind === 'scroll' ||
    (action.kind === 'press' && action.key === 'Tab') ||
    (action.kind === 'click' && action.manner === 'expand' && receipt.op === 'HOVER');
  return (
    receipt.result !== 'unknown' &&
    (wasSo ||
      isPassing ||
      (isFocusing &&
        (receipt.result === 'ok' ||
          observation.focused === row.idx ||
          step !== actsOf(steps).at(-1))))
  );
}

/** The actions that ask for a condition of the page, which may hold with no step. */
function holdsAlready(action: Action, { evidence, acts }: Audit): boolean {
  const { observation, task, text } = evidence;
  if (action.kind === 'wait') {
    const texts = action.gone ? [text.all] : [text.all, ...acts.map((step) => step.before.text)];
    return (
      action.text === undefined ||
      texts.some((each) =>
        isShown(action.text ?? '', { rows: observation.rows, text: each }, task.goal),
      ) !== (action.gone ?? false)
    );
  }
  if (action.kind === 'scroll') {
    return !action.target && !observation.canScroll[action.op === 'SCROLL_UP' ? 'up' : 'down'];
  }
  if (action.kind !== 'click' || !action.manner) {
    return action.kind === 'reach';
  }
  const rows = findClicked(action, observation.rows)?.rows ?? [];
  const states = {
    expand: ['expanded'],
    collapse: ['collapsed'],
    place: ['expanded', 'selected', 'current'],
    verb: [],
    focus: [],
  } as const;
  const wanted = states[action.manner];
  return (
    (rows.length > 0 && rows.every((row) => hasState(row, ...wanted))) ||
    (action.manner === 'place' && isAlreadyAt(action.target, observation))
  );
}

function isUnfinished(action: Action, step: StepRecord, { evidence, acts }: Audit): boolean {
  const { observation } = evidence;
  if (action.kind === 'scroll') {
    const isLast = acts.slice(acts.indexOf(step)).every((each) => each.receipt.op === action.op);
    const canGoOn = step.row
      ? acts.findLast((each) => each.receipt.op === action.op)?.receipt.effects.length !== 0
      : isLast && observation.canScroll[action.op === 'SCROLL_UP' ? 'up' : 'down'];
    return action.toEnd && canGoOn;
  }
  const next = acts[acts.indexOf(step) + 1];
  const verb =
    action.kind === 'submit'
      ? action.verb
      : action.kind === 'click' && action.manner === 'verb'
        ? action.target.tokens[0]?.terms[0]
        : undefined;
  const wasInModal = step.before.modal !== undefined || step.row?.facts.region === 'dialog';
  const isAsking =
    verb !== undefined && !next && !wasInModal && confirmations(verb, observation).length > 0;
  const wasDeclined =
    next !== undefined &&
    (next.value === 'dismiss' || /^(?:cancel|no)\b/i.test(next.row?.name ?? ''));
  return (
    isAsking || (wasDeclined && !evidence.task.goal.match(/dismiss|cancel|decline|\bno\b|取消/i))
  );
}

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

/** "Click OK" may mean the browser's own dialog. */
function answersDialog(step: StepRecord, action: Action): boolean {
  const said = step.value?.startsWith('accept')
    ? /^(?:the )?(?:ok|yes|confirm|accept)\b/i
    : /^(?:the )?(?:cancel|no|dismiss)\b/i;
  return step.receipt.op === 'DIALOG' && action.kind === 'click' && said.test(action.target.text);
}

const MOST_LEDGERS = 64;

/** The first instruction that the steps and the page do not bear out, on any reading. */
export function firstUnmet(
  instructions: Instruction[],
  evidence: Evidence,
): Instruction | undefined {
  const acts = actsOf(evidence.steps);
  const audit = { evidence, acts, asked: instructions.flatMap(({ readings }) => readings.flat()) };
  const isPossible = (state: State) =>
    shownState(state, evidence) === true || stepsFor(state, acts, evidence).length > 0;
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
