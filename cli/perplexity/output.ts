import type { Failure } from '../../perplexity/protocol';
import { jsonLine, note, print } from '../output/streams';

export function printDocument(value: unknown): void {
  process.stdout.write(jsonLine(value, 2));
}

export function printAs<T>(format: string | undefined, result: T, asText: (result: T) => string) {
  if (format === 'json') {
    printDocument(result);
  } else {
    print(asText(result));
  }
}

export function warn(message: string): void {
  note(message, 'yellow');
}

export function reportSiteFailure({ error, error_code, url }: Failure): void {
  note(`error: ${error}${url ? ` (${url})` : ''}`, 'red');
  note(`error_code: ${error_code}`, 'dim');
  process.exitCode = error_code.startsWith('args.') ? 2 : 1;
}
