import { isatty } from 'node:tty';
import type { Answer, Question } from '../../lib/protocol/question';
import type { RunOptions } from '../../lib/protocol/run';
import { note, printJson } from '../output/streams';
import { askCommand } from './ask-command';
import { askForDecision, askToProceed } from './ask-terminal';
import { InputLines } from './input-lines';
import { readDecision } from './read-decision';

/** Takes a run's questions to whoever is there: a command, a program on stdin, or a person. */
export class Answerer {
  readonly caller: RunOptions['caller'];
  readonly #command: string | undefined;
  readonly #input = new InputLines();

  constructor(command: string | undefined) {
    const person = isatty(0) && isatty(2);
    const direct = person ? 'terminal' : 'stdin';
    this.caller = { escalations: command === undefined ? direct : 'command', person };
    this.#command = command;
  }

  /** Gives nothing for a question that is a person's, when none is here: the popup may take it. */
  async answer(question: Question, signal: AbortSignal): Promise<Answer | undefined> {
    if (question.kind === 'user' && this.caller.person) {
      return askToProceed(question, this.#input, signal);
    }
    if (question.kind === 'user') {
      note(`Waiting for you in the jevw popup: ${question.message}`, 'yellow');
      return undefined;
    }
    if (this.#command !== undefined) {
      return noted(await askCommand(this.#command, question.payload, signal), signal);
    }
    if (this.caller.person) {
      return askForDecision(question.payload, this.#input, signal);
    }
    printJson(question.payload);
    let line = await this.#input.next(signal);
    while (line?.trim() === '') {
      line = await this.#input.next(signal);
    }
    return line === undefined ? { kind: 'closed' } : noted(readDecision(line), signal);
  }

  close(): void {
    this.#input.close();
  }
}

function noted(answer: Answer, signal: AbortSignal): Answer {
  if (answer.kind === 'failure' && !signal.aborted) {
    note(answer.message, 'yellow');
  }
  return answer;
}
