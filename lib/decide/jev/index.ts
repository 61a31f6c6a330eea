import type { Decision } from '../../protocol/decision';
import { JevwError } from '../../protocol/errors';
import type { Thresholds } from '../../protocol/thresholds';
import type { Decider, Situation, Verdict } from '../decider';
import { askForText } from '../llm/ask';
import { briefOf } from '../llm/brief';
import type { Chat } from '../llm/chat';
import { toOutage } from '../remote/outage';
import type { Bounds } from '../remote/retries';
import type { JevClient } from './client';
import { readStep } from './read-step';
import { fitRequest } from './request';
import { TOKEN_BUDGET } from './size';
import { findSpans, type Spans } from './spans';

/** `writer` is asked only for a text that is neither given nor in the goal or the page. */
export function createJevDecider(jev: JevClient, limits: Thresholds, writer?: Chat): Decider {
  // What a server has refused once is not sent again in this run.
  let budget = TOKEN_BUDGET;

  async function ask(situation: Situation, spans: Spans, bounds: Bounds) {
    let request = fitRequest(situation, spans, budget);
    for (;;) {
      try {
        return { request, answers: await jev.ask(request, bounds) };
      } catch (error) {
        if (!(error instanceof JevwError && error.code === 'jev.too-long')) {
          throw error;
        }
        const refused = request.tokens;
        request = fitRequest(situation, spans, refused / 2);
        if (request.tokens >= refused) {
          throw error;
        }
        budget = refused / 2;
      }
    }
  }

  async function decide(situation: Situation, bounds: Bounds): Promise<Verdict> {
    const spans = findSpans(situation);
    const writeText = async (decision: Decision) =>
      writer && askForText(writer, briefOf(situation), decision, bounds);
    return readStep({
      situation,
      spans,
      limits,
      writeText,
      ...(await ask(situation, spans, bounds)),
    });
  }

  const requests = () => jev.requests + (writer?.requests ?? 0);
  return {
    name: 'jev',
    async decide(situation, signal) {
      const before = requests();
      const verdict = await decide(situation, { signal, deadline: situation.deadline }).catch(
        toOutage,
      );
      return { ...verdict, modelCalls: requests() - before };
    },
  };
}
