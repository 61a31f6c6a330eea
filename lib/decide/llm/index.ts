import type { Decision } from '../../protocol/decision';
import type { ModelPlan, Notebook } from '../../protocol/model-plan';
import type { Decider, Verdict } from '../decider';
import { toOutage } from '../remote/outage';
import type { Bounds } from '../remote/retries';
import { askForPlan } from './ask';
import { type Background, type Brief, briefOf } from './brief';
import type { Chat } from './chat';

/** A language model, with what its run can tell it besides the page. */
export interface Planner {
  chat: Chat;
  surroundings?(url: string): Promise<Pick<Background, 'sections' | 'image'>>;
}

/** The one way in which a run asks for steps, as its decider or in an escalation. */
export async function consult(
  { chat, surroundings }: Planner,
  brief: Brief,
  { notes, departure }: Notebook,
  bounds: Bounds,
): Promise<ModelPlan | Decision> {
  const known = await surroundings?.(brief.url ?? '');
  return askForPlan(chat, { ...brief, ...known, notes, departure }, bounds);
}

export function createLlmDecider(planner: Planner): Decider {
  return {
    name: 'llm',
    async decide(situation, signal) {
      const { notebook = {}, deadline } = situation;
      const before = planner.chat.requests;
      const verdict = await consult(planner, briefOf(situation), notebook, {
        signal,
        deadline,
      }).then(
        (reply): Verdict =>
          'steps' in reply ? { kind: 'plan', plan: reply } : { kind: 'decision', decision: reply },
        toOutage,
      );
      return { ...verdict, modelCalls: planner.chat.requests - before };
    },
  };
}
