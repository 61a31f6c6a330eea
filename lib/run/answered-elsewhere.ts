import type { Observation } from '../protocol/snapshot';
import { actsOf } from '../protocol/step-record';
import { explain, explainEnd } from '../wording/word-problem';
import { giveUp, loopProposal, recordNote } from './loop-steps';
import type { Run, RunEnd } from './run';
import { expectationMayEnd, verifyDone } from './verify';

/** Notes that the page asks about the last act, since the user may now answer it there. */
export function noteOpenQuestion({ state }: Run, { dialog, modal }: Observation): void {
  const last = actsOf(state.steps).at(-1);
  const isInPage = last?.once && modal !== undefined && !last.receipt.writes?.length;
  if (last && (dialog ? dialog.type !== 'alert' : isInPage && modal !== last.before.modal)) {
    state.openQuestion = { step: last.receipt.step, modal: dialog ? undefined : modal };
  }
}

/** The user may have done by hand what the run was waiting to have approved, so it is not made as well. */
export function checkDoneByHand(run: Run, observation: Observation): Promise<RunEnd> | undefined {
  const { state, context } = run;
  const write = state.approved && context.page.sentByOthers().find(({ isUsers }) => isUsers);
  if (!write) {
    return undefined;
  }
  const why = explain('gate.refused/done-by-hand', { request: `${write.method} ${write.url}` });
  return giveUp(run, observation, { reason: 'blocked', ...why }, explainEnd(why.problem));
}

/** A question that went away with no act of ours was answered by the user. Only a known yes lets the run go on. */
export async function checkOpenQuestion(
  run: Run,
  observation: Observation,
): Promise<RunEnd | undefined> {
  const { state, context } = run;
  const { step, modal } = state.openQuestion ?? {};
  const isOurs = step === undefined || actsOf(state.steps).at(-1)?.receipt.step !== step;
  const isOpen = observation.dialog || (modal !== undefined && observation.modal === modal);
  state.openQuestion = isOpen && !isOurs ? state.openQuestion : undefined;
  if (isOurs || isOpen) {
    return undefined;
  }
  const wasAccepted = modal === undefined ? context.page.wasDialogAccepted() : undefined;
  if (wasAccepted) {
    await recordNote(run, observation, "You accepted the site's question yourself.");
    return undefined;
  }
  const why = explain(
    wasAccepted === false ? 'gate.refused/cancelled' : 'run.in-doubt/answered-elsewhere',
  );
  const obstacle = { reason: 'blocked', ...why } as const;
  const verified =
    expectationMayEnd(run, observation) &&
    wasAccepted === undefined &&
    (await verifyDone(run, loopProposal(run, 'DONE', observation, obstacle)));
  return verified && 'status' in verified
    ? verified
    : giveUp(run, observation, obstacle, explainEnd(why.problem));
}
