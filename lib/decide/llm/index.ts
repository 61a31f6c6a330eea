import type { Decider, Situation, Verdict } from '../decider';
import { toOutage } from '../remote/outage';
import { askForDecision } from './ask';
import { briefOf } from './brief';
import type { ChatClient } from './client';

export function createLlmDecider(chat: ChatClient): Decider {
  async function decide(situation: Situation, signal: AbortSignal): Promise<Verdict> {
    const brief = briefOf(situation);
    const decision = await askForDecision(chat, brief, { signal, deadline: situation.deadline });
    // The loop would type the whole goal in its place.
    if (
      decision.op === 'TYPE_TEXT' &&
      decision.value === null &&
      brief.inputs?.text === undefined
    ) {
      const detail = `TYPE_TEXT on row ${decision.target} needs a value: the text to type.`;
      return { kind: 'abstain', reason: 'unsupported_op', detail };
    }
    return { kind: 'decision', decision };
  }

  return {
    name: 'llm',
    async decide(situation, signal) {
      const before = chat.requests;
      const verdict = await decide(situation, signal).catch(toOutage);
      return { ...verdict, modelCalls: chat.requests - before };
    },
  };
}
