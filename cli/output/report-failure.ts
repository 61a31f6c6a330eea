import { toFailure } from '../../lib/protocol/errors';
import { note, printJson } from './streams';

export function reportFailure(error: unknown, flags: { json?: boolean }): void {
  const failure = toFailure(error);
  note(`error: ${failure.message}`, 'red');
  note(`error_code: ${failure.error_code}`, 'dim');
  if (flags.json) {
    printJson({ ok: false, ...failure });
  }
  process.exitCode = failure.error_code.startsWith('args.') ? 2 : 1;
}
