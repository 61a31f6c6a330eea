import { CommanderError } from 'commander';
import { toFailure } from '../../lib/protocol/errors';
import { ProblemError } from '../../lib/wording/word-problem';
import { note, printJson } from './streams';

export function reportFailure(error: unknown, flags: { json?: boolean }): void {
  const failure = toFailure(error);
  showFailure(failure.error_code, failure.message);
  if (flags.json) {
    printJson({ ok: false, ...failure });
  }
}

/** Says it on stderr, and sets the exit status. */
export function showFailure(code: string, message: string): void {
  note(`error: ${message}`, 'red');
  note(`error_code: ${code}`, 'dim');
  process.exitCode = code.startsWith('args.') ? 2 : 1;
}

/** For whatever ends a program, the parser's own errors included. */
export function reportProgramFailure(error: unknown, { json }: { json?: boolean }): void {
  if (!(error instanceof CommanderError)) {
    reportFailure(error, { json });
  } else if (error.code === 'commander.help') {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error.exitCode !== 0) {
    const cause = error.message.replace(/^error: /, '').replaceAll('\n', ' ');
    const sentence = /[.?)]$/.test(cause) ? cause : `${cause}.`;
    reportFailure(new ProblemError('args.invalid/usage', { cause: sentence }), { json });
  }
}
