import type { Failure } from '../../perplexity/protocol';
import { showFailure } from '../output/report-failure';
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
  showFailure(error_code, url ? `${error} (${url})` : error);
}
