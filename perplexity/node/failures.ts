import { toFailure } from '../../lib/protocol/errors';
import { type Code, type Failure, isWall, PerplexityError } from '../protocol';

export const WRONG_MODEL: Code[] = ['model.not-found', 'model.submenu'];

/** A failure of the Node side, which proves nothing about a send. */
export function failAt(gate: string, error_code: Code, error: string): PerplexityError {
  const failure = { gate, error_code, error, unsent: false, url: null, gates: {} };
  return new PerplexityError({ ok: false, ...failure });
}

export function failureOf(error: unknown): Failure {
  if (error instanceof PerplexityError) {
    return error.failure;
  }
  const { error_code, message } = toFailure(error);
  return failAt('command', error_code, message).failure;
}

/** `pending.already-submitted` means that this call sent nothing because an earlier one did. */
export function provesUnsent({ unsent, error_code }: Failure): boolean {
  return unsent && error_code !== 'pending.already-submitted';
}

/** Neither this question nor any other can go on until the user has acted. */
export function needsUser(code: Code): boolean {
  return isWall(code) || /^(browser\.|attach\.(disconnected|bad-response)|receipt\.)/.test(code);
}

export function doubtfulSend(): PerplexityError {
  return failAt(
    'submit',
    'submit.no-turn',
    'The question may have been sent, but its thread was not found, so it was not sent again. Look for it with `perplexity history list`.',
  );
}
