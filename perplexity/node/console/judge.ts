import type { Endpoint } from '../../../lib/decide/endpoints';
import { JevClient, type JevRequest } from '../../../lib/decide/jev/client';
import { messageOf } from '../../../lib/protocol/errors';
import type { Answer, Failure } from '../../protocol';
import { cut } from '../text';

const PATIENCE_MS = 12_000;
const YES = 0.7;
const NO = 0.3;
const QUESTION_CHARS = 2_000;
const ANSWER_CHARS = 6_000;
const ENDING_CHARS = 600;

const REMEDIES = {
  'retry-step': 'A passing fault: the same step may succeed if it is tried again.',
  'reload-and-retry': 'The page is stuck or out of date: reload it, then try the step again.',
  'wait-longer': 'The page is still working: give it more time.',
  escalate: 'None of these will help, or it is unclear: leave it to the user.',
};

export interface Hint {
  route: string;
  confidence: number;
}

/** A second opinion from Jev. It only advises, and never fails a command. */
export class Judge {
  /** What Jev made of this command's failure. It is asked about one at most. */
  hint: Hint | undefined;
  #consulted = false;
  readonly #endpoint: (() => Endpoint) | undefined;

  /** Without `endpoint` it is switched off. That function throws if Jev is not set up. */
  constructor(endpoint?: () => Endpoint) {
    this.#endpoint = endpoint;
  }

  async review({ question, text }: Answer) {
    if (!this.#endpoint) {
      return { enabled: false, status: 'skipped' };
    }
    const state = {
      question: cut(question, QUESTION_CHARS),
      answer_start: cut(text, ANSWER_CHARS),
      answer_end: [...text].slice(-ENDING_CHARS).join(''),
    };
    const noul = (instructions: string) => ({ type: 'noul' as const, instructions });
    const questions = {
      answers_question: noul('Does `answer_start` address what `question` asks?'),
      complete: noul('Does `answer_end` reach a natural end, as a finished answer does?'),
    };
    try {
      const answers = await ask(this.#endpoint(), { state, questions });
      const answers_question = answers.noul('answers_question');
      const complete = answers.noul('complete');
      const status = statusOf(Math.min(answers_question, complete));
      return { enabled: true, status, answers_question, complete };
    } catch (error) {
      return { enabled: true, status: 'unavailable', reason: messageOf(error) };
    }
  }

  async advise(step: string, { gate, error_code, error }: Failure): Promise<Hint | undefined> {
    if (!this.#endpoint || this.#consulted) {
      return undefined;
    }
    this.#consulted = true;
    const instructions =
      'A `step` of asking a question on a web page ended in `failure`. What next?';
    try {
      const answers = await ask(this.#endpoint(), {
        state: { step, failure: { gate, error_code, error } },
        questions: { remedy: { type: 'choice', instructions, criteria: REMEDIES } },
      });
      const { key, confidence } = answers.choice('remedy');
      this.hint = { route: key, confidence };
    } catch {
      // The step's own failure is what the user needs to see.
    }
    return this.hint;
  }
}

function ask(endpoint: Endpoint, request: JevRequest) {
  const bounds = { signal: AbortSignal.timeout(PATIENCE_MS), deadline: Date.now() + PATIENCE_MS };
  return new JevClient(endpoint).ask(request, bounds);
}

function statusOf(score: number): string {
  if (score >= YES) {
    return 'ok';
  }
  return score > NO ? 'review' : 'concern';
}
