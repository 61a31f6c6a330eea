import { unknownInGoal } from '../../language/variables';
import { describePlan } from '../../plan/describe-plan';
import { makeTask } from '../../plan/make-plan';
import { allowsOp } from '../../protocol/ops';
import type { Params } from '../../protocol/requests';
import { ProblemError } from '../../wording/word-problem';
import type { Call } from '../connections/call';
import type { Services } from '../state/services';

/** An answer to a question that was settled meanwhile, by the popup say, is dropped. */
export async function answerRun({ runs }: Services, params: Params<'answer'>, { peer }: Call) {
  const run = runs.find(params.run_id);
  const { answer } = params;
  if (run?.summary.question?.id !== params.question_id) {
    return {};
  }
  const isPersons = peer.kind === 'ui' || (run.caller.person && peer === run.call.peer.current);
  const needsPerson = run.summary.question.kind === 'user' || /reword|finished/.test(answer.kind);
  if (needsPerson && !isPersons) {
    throw new ProblemError('gate.needs-approval/not-a-person');
  }
  const given = [...Object.keys(run.options.vars), ...run.secretNames];
  const name = answer.kind === 'reword' ? unknownInGoal(answer.goal, given) : undefined;
  if (name !== undefined) {
    throw new ProblemError('args.goal/unknown-variable', { name, given });
  }
  // A person's terminal may also pass on what a command has answered.
  const isOwnWord = peer.kind === 'ui' || (isPersons && run.caller.escalations === 'terminal');
  run.asking?.settle({ ...answer, isPersons: isOwnWord });
  return {};
}

/** Answers with the row that the user clicks on the page. The popup that asked may have closed by then. */
export async function pickTarget(services: Services, params: Params<'pick'>, call: Call) {
  const { run_id, question_id, decision, leads_there } = params;
  const run = services.runs.find(run_id);
  const question = run?.summary.question;
  if (!run?.asking || question?.id !== question_id || question.kind !== 'escalation') {
    return {};
  }
  await services.sessions.bringToFront(run.summary.session);
  const rows = question.payload.rows.filter((row) => allowsOp(row, decision.op));
  const target = await run.session?.controls.pick(rows.map(({ idx }) => idx));
  if (target === undefined) {
    return {};
  }
  const answer = { kind: 'decision', decision: { ...decision, target }, leads_there } as const;
  return answerRun(services, { run_id, question_id, answer }, call);
}

/** Marks a row on the page for as long as the run's question stands. */
export async function outlineTarget({ runs }: Services, { run_id, target }: Params<'outline'>) {
  const run = runs.find(run_id);
  await (run?.asking && run.session?.controls.outline(target));
  return {};
}

export async function readGoal(_: Services, { goal, vars }: Params<'read_goal'>) {
  return describePlan(makeTask({ goal, vars }).plan);
}
