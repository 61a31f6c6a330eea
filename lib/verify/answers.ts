/** What a run answers, and the check of an answer that a model or a caller gives. */
import { says } from '../language/lexicon';
import { textOf } from '../language/tokens';
import type { Decision } from '../protocol/decision';
import type { Problem } from '../protocol/errors';
import { type Part, stepsOf } from '../protocol/plan';
import type { Answered } from '../protocol/run';
import { problem } from '../wording/problem';
import type { Evidence } from './evidence';
import { speaksOfSubject } from './keywords';
import { holdsAnswer, quoteOf } from './quote';

export const asks = (part: Part) => stepsOf(part).some(({ after }) => after === 'answered');

export function isAnswered(part: Part, answers: readonly Answered[]): boolean {
  const questions = [part.words, ...stepsOf(part).map(({ target }) => target?.words)];
  return asks(part) && answers.some(({ question }) => questions.includes(question));
}

/** A DONE that has a quote answers the goal's last open question, if the page bears it out. */
export function checkClaim(
  { value, quote }: Decision,
  { task, text, observation, answers = [] }: Omit<Evidence, 'acts'>,
): Answered | Problem | undefined {
  const part = task.plan.parts.findLast((each) => asks(each) && !isAnswered(each, answers));
  if (!part || !quote || value === null || task.isQuestion) {
    return undefined;
  }
  const found = quoteOf([quote], text.all);
  if (!found) {
    return problem('run.blocked/quote-missing', { quote });
  }
  const isHeld = holdsAnswer(found, value) || says('agrees', value) || says('refuses', value);
  const page = [observation.title, ...text.all.split('\n')];
  return isHeld && speaksOfSubject(textOf(part.words), found, page)
    ? { question: part.words, text: value, evidence: { url: observation.url, quote: found } }
    : problem('run.blocked/quote-unfit', { quote: found, answer: value });
}
