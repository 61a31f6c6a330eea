import type { ErrorCode } from './error-codes';

/** A failure as it crosses a boundary. The message names the cause and the cure. */
export interface Failure {
  error_code: ErrorCode;
  message: string;
}

export const VERSION_CURE = 'If the extension and jevw differ in version, run `jevw setup`.';

export class JevwError extends Error {
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = 'JevwError';
    this.code = code;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function toFailure(error: unknown): Failure {
  return {
    error_code: error instanceof JevwError ? error.code : 'internal',
    message: messageOf(error),
  };
}
