import type { Decider, Verdict } from '../decider';
import { toOutage } from '../remote/outage';
import { askForDecision } from './ask';
import { briefOf } from './brief';
import type { ChatClient } from './client';

export function createLlmDecider(chat: ChatClient): Decider {
  return {
    name: 'llm',
    async decide(situation, signal) {
      const before = chat.requests;
      const verdict = await askForDecision(chat, briefOf(situation), {
        signal,
        deadline: situation.deadline,
      }).then((decision): Verdict => ({ kind: 'decision', decision }), toOutage);
      return { ...verdict, modelCalls: chat.requests - before };
    },
  };
}
