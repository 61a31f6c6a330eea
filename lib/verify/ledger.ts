import { serves } from '../goal/match/serves';
import type { StepRecord } from '../protocol/step-record';
import { type Audit, type Evidence, pageBefore } from './evidence';
import { namedRows, overrides, type State, shownState, stepsFor } from './states';

/** How far the steps have been accounted for. */
export interface Ledger {
  /** The first step that no click of the goal has claimed. */
  from: number;
  /** The states asked for since then. The next click must find them in place. */
  pending: State[];
}

/** Whether a state was in place when step `until` was made, and was not undone afterwards. */
export function isHeld(
  state: State,
  { from, pending }: Ledger,
  until: number,
  audit: Audit,
): boolean {
  const { evidence, acts, asked } = audit;
  const made = stepsFor(state, acts.slice(from, until), evidence);
  const step = made.at(-1);
  const shown = shownState(state, evidence);
  const sending = acts[until];
  const then = sending && pageBefore(sending, evidence);
  const shownThen = then && shownState(state, then);
  if (!step) {
    // It was so already, unless a step made it so only after the click that needed it.
    return (
      (shownThen ?? shown) === true && stepsFor(state, acts.slice(until), evidence).length === 0
    );
  }
  const later = acts.slice(acts.indexOf(step) + 1).filter((each) => overrides(each, step));
  const isAskedFor = (each: StepRecord) => {
    const rivals = acts.indexOf(each) < until ? pending.slice(pending.indexOf(state) + 1) : asked;
    return rivals.some((action) => serves(each, action, evidence.task));
  };
  if (later.length > 0) {
    return later.every(isAskedFor);
  }
  if (shownThen !== undefined) {
    return shownThen;
  }
  // Sending a form may empty it. With nothing sent, the page has the last word.
  const wasSent =
    until < acts.length ||
    acts
      .slice(acts.indexOf(step) + 1)
      .some((each) => each.once || each.receipt.effects.includes('navigation'));
  return shown !== false || (wasSent && !leftOut(state, made, evidence));
}

/** After a form has emptied itself, each row that the words name must have had its own step. */
function leftOut(state: State, made: StepRecord[], evidence: Evidence): boolean {
  const phrases = state.kind === 'tick' ? [state.target] : state.pairs.map(({ field }) => field);
  const isEvery = phrases.some((phrase) => /^(?:all|every|each|both)\b/.test(phrase?.text ?? ''));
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
