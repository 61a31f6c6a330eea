import { inFieldFormat } from '../../language/dates';
import type { Decision, EscalationReason } from '../../protocol/decision';
import { explain } from '../../wording/word-problem';
import type { Signals, Verdict } from '../decider';
import { UnofferedChoice } from './answers';
import { type Answered, restOfForm, sureValue } from './fill-form';
import { valueQuestionId } from './values';

export interface Exchange extends Answered {
  /** Asks the language model, if there is one, what belongs in a row. */
  writeText(decision: Decision): Promise<string | undefined>;
}

/** Puts Jev's answers together. Whether they are sure enough, and safe, is for the gates. */
export async function readStep(exchange: Exchange): Promise<Verdict> {
  const { situation, answers, limits } = exchange;
  const signals: Signals = {
    goalDone: situation.observation.dialog ? 0 : answers.noul('goal_done'),
    stuck: answers.noul('stuck'),
    destructive: answers.noul('destructive'),
  };
  const { goalDone = 0 } = signals;
  if (goalDone >= limits.goal_done) {
    const decision = { op: 'DONE', target: null, value: null, confidence: goalDone } as const;
    return { kind: 'decision', decision, signals };
  }
  try {
    const verdict = await readMove(exchange, signals);
    return verdict.kind === 'decision'
      ? { ...verdict, sequel: restOfForm(verdict.decision, exchange) }
      : verdict;
  } catch (error) {
    if (error instanceof UnofferedChoice) {
      return abstain('invalid_target', 'Jev chose something that was not offered.');
    }
    throw error;
  }
}

async function readMove(exchange: Exchange, judged: Signals): Promise<Verdict> {
  const { request, answers, situation } = exchange;
  const { key, confidence } = answers.choice(request.actions.id);
  const move = request.actions.meanings.get(key);
  if (!move) {
    return abstain('blocked', 'Jev sees no step on this page that serves the goal.');
  }
  const { op, targets, value = null } = move;
  const pick = targets && answers.choice(targets.id);
  const target = pick ? targets.meanings.get(pick.key) : null;
  const decision = { op, target: target ?? null, confidence, value };
  if (target === undefined) {
    return abstain('invalid_target', `Jev would ${op}, but finds no row that fits.`, decision);
  }
  const signals = {
    ...judged,
    targetConfidence: pick?.confidence,
    topProbability: pick?.probability,
    runnerUp: pick?.runnerUp,
  };
  const isPrompt = value === 'accept' && situation.observation.dialog?.type === 'prompt';
  if (op === 'DIALOG' ? !isPrompt : valueQuestionId(op, target) === undefined) {
    return { kind: 'decision', decision, signals };
  }
  const found = await findValue(decision, exchange);
  if (found === undefined) {
    const { detail, problem } = explain('run.blocked/no-value', { operation: op, row: target });
    return { kind: 'abstain', reason: 'low_confidence', detail, problem };
  }
  return {
    kind: 'decision',
    decision: { ...decision, value: isPrompt ? `accept:${found}` : found },
    signals,
  };
}

async function findValue(decision: Decision, exchange: Exchange): Promise<string | undefined> {
  const { situation, spans } = exchange;
  const { op, target } = decision;
  const { task, observation } = situation;
  const row = observation.rows.find(({ idx }) => idx === target);
  if (op === 'TYPE_TEXT' && task.isQuestion && !row?.facts.secret) {
    return task.text ?? task.goal;
  }
  const chosen = sureValue(valueQuestionId(op, target), exchange);
  if (chosen !== undefined) {
    return row && op === 'TYPE_TEXT' ? inFieldFormat(chosen, row) : chosen;
  }
  // A guess at a password can lock the account.
  if (row?.facts.secret || !['TYPE_TEXT', 'SELECT', 'DIALOG'].includes(op)) {
    return undefined;
  }
  const onlyText = op === 'TYPE_TEXT' && spans.given.length <= 1 ? task.text : undefined;
  return onlyText ?? exchange.writeText(decision);
}

function abstain(reason: EscalationReason, detail: string, proposed?: Decision): Verdict {
  return { kind: 'abstain', reason, detail, proposed };
}
