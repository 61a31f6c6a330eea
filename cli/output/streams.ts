// biome-ignore lint/suspicious/noControlCharactersInRegex: these are what a page could steer a terminal with.
const CONTROL = /[\u0000-\u0008\u000b-\u001f\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g;
const COLOURS = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };

function printable(text: string): string {
  return text.replace(CONTROL, '');
}

/** JSON, on one line unless indented, that is safe on a terminal, and for readers that split at U+2028. */
export function jsonLine(value: unknown, indent?: number): string {
  const escaped = (character: string) =>
    `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return `${JSON.stringify(value, null, indent)
    .replace(CONTROL, escaped)
    .replace(/[\u2028\u2029]/g, escaped)}\n`;
}

export function print(text: string): void {
  process.stdout.write(`${printable(text)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(jsonLine(value));
}

export function printResult<T>(
  result: T,
  flags: { json?: boolean },
  format: (result: T) => string,
) {
  if (flags.json) {
    printJson(result);
  } else {
    print(format(result));
  }
}

/** Progress and advice go to stderr. */
export function note(text: string, colour?: keyof typeof COLOURS): void {
  const { NO_COLOR, TERM } = process.env;
  const coloured = colour && process.stderr.isTTY && !NO_COLOR && TERM !== 'dumb';
  const line = printable(text);
  process.stderr.write(coloured ? `\u001b[${COLOURS[colour]}m${line}\u001b[0m\n` : `${line}\n`);
}

/** A reader such as `head` may leave early. The command still finishes what it began. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') {
        throw error;
      }
    });
  }
}
