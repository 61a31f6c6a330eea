import type { ChoiceQuestion, NoulQuestion } from '@typesafe-ai/sdk';
import { z } from '../../protocol/zod';
import { ProblemError } from '../../wording/word-problem';

export type JevQuestions = Record<string, ChoiceQuestion | NoulQuestion>;

/** Probabilities come rounded to two decimals, so each may be off by this much. */
const ROUNDING = 0.005;
const SLACK = 0.011;

const share = z.number().min(0).max(1);
const noulSchema = z.object({ noul: share });
const choiceSchema = z.object({
  choice: z.string(),
  probabilities: z.record(z.string(), share),
  confidence: share.nullish(),
  /** From a server whose own `confidence` is on another scale. */
  x_jev_confidence: share.nullish(),
});

export interface Choice {
  key: string;
  confidence: number;
  probability: number;
  runnerUp: number;
}

export class InvalidAnswer extends ProblemError {
  constructor(id: string, fault: string) {
    super('jev.reply/invalid', { question: id, fault });
  }
}

export class UnofferedChoice extends InvalidAnswer {}

/** Each answer is validated as it is read: a fault in one that is not needed costs nothing. */
export class Answers {
  readonly #questions: JevQuestions;
  readonly #given: Record<string, unknown>;

  constructor(questions: JevQuestions, given: Record<string, unknown>) {
    this.#questions = questions;
    this.#given = given;
  }

  /** The probability of "yes". */
  noul(id: string): number {
    return this.#parse(id, noulSchema).noul;
  }

  choice(id: string): Choice {
    const answer = this.#parse(id, choiceSchema);
    const { choice: key, probabilities } = answer;
    const offered = new Set(Object.keys(this.#questions[id]?.criteria ?? {}));
    if (![key, ...Object.keys(probabilities)].every((each) => offered.has(each))) {
      throw new UnofferedChoice(id, 'names an option that was not offered');
    }
    const { [key]: probability = 0, ...others } = probabilities;
    const runnerUp = Math.max(0, ...Object.values(others));
    const shares = Object.values(probabilities).filter((each) => each > 0);
    const excess = shares.reduce((sum, each) => sum + each, 0) - 1;
    if (excess > shares.length * ROUNDING + SLACK || -excess > offered.size * ROUNDING + SLACK) {
      throw new InvalidAnswer(id, 'has probabilities that do not add up to 1');
    }
    if (runnerUp > probability + SLACK) {
      throw new InvalidAnswer(id, 'is not its likeliest option');
    }
    const confidence =
      answer.x_jev_confidence ?? answer.confidence ?? confidenceOf(probability, offered.size);
    return { key, confidence, probability, runnerUp };
  }

  #parse<T>(id: string, schema: z.ZodType<T>): T {
    const parsed = schema.safeParse(this.#given[id]);
    if (!parsed.success) {
      throw new InvalidAnswer(id, this.#given[id] === undefined ? 'is missing' : 'is malformed');
    }
    return parsed.data;
  }
}

/** Jev's own formula: how far the winner stands above an even spread. */
function confidenceOf(probability: number, options: number): number {
  const scaled = options === 1 ? probability : (probability * options - 1) / (options - 1);
  return Math.max(0, Math.round(scaled * 100) / 100);
}
