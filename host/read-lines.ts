import type { Readable } from 'node:stream';

interface LineOptions {
  separator?: string;
  /** Whether a last line with no separator counts. From a socket it is a message cut short. */
  unfinished?: boolean;
}

/** Splits at the separator alone: `readline` also splits at U+2028, which JSON leaves unescaped. */
export function readLines(
  stream: Readable,
  onLine: (line: string) => void,
  { separator = '\n', unfinished = false }: LineOptions = {},
): void {
  let rest = '';
  stream.setEncoding('utf8');
  stream.on('data', (chunk: string) => {
    const lines = chunk.split(separator);
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) {
      onLine(line);
    }
  });
  stream.on('end', () => unfinished && rest !== '' && onLine(rest));
}
