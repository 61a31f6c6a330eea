import type { ErrorCode } from './error-codes';

/**
 * What went wrong, as data: `lib/wording/problems` lists the codes and their parameters. It travels
 * beside its sentence for a terminal, which a reader shows if it does not know the code.
 */
export interface Problem {
  code: string;
  params: Record<string, unknown>;
}

/** A failure as it crosses a boundary. The message names the cause and the cure. */
export interface Failure {
  error_code: ErrorCode;
  message: string;
  problem?: Problem;
}

export class JevwError extends Error {
  readonly code: ErrorCode;
  readonly problem?: Problem;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions & { problem?: Problem }) {
    super(message, options);
    this.name = 'JevwError';
    this.code = code;
    this.problem = options?.problem;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toFailure(error: unknown): Failure {
  return error instanceof JevwError
    ? { error_code: error.code, message: error.message, problem: error.problem }
    : { error_code: 'internal', message: messageOf(error) };
}

export function fromFailure({ error_code, message, problem }: Failure): JevwError {
  return new JevwError(error_code, message, { problem });
}

/** The same as `toFailure`, under the names that a receipt uses. */
export function toDetail(error: unknown) {
  const { message: detail, ...rest } = toFailure(error);
  return { ...rest, detail };
}
