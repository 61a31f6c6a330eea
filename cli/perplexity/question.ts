import { JevwError } from '../../lib/protocol/errors';
import { decodeText } from '../../lib/sheet/decode-text';
import { withoutDebris } from '../../perplexity/node/batch/read-queries';
import { textOptions } from '../../perplexity/node/files/read-text';
import { warn } from './output';

export const MAX_QUERY_CHARS = 40_000;
export const QUERY_HELP = 'sent as typed; - reads it from stdin';

/** The argument, or for `-` all of stdin as one question. */
export async function questionIn(argument: string): Promise<string> {
  if (argument !== '-') {
    return argument;
  }
  const refusal = (fault: string) =>
    new JevwError('args.invalid', `The question on stdin ${fault}`);
  const tooLong = refusal(`is over ${MAX_QUERY_CHARS} characters. Attach long text with --file.`);
  if (process.stdin.isTTY) {
    warn('Type the question, and end it with Ctrl-D (on Windows, Ctrl-Z and Enter).');
  }
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > 4 * MAX_QUERY_CHARS) {
      throw tooLong;
    }
  }
  const question = withoutDebris(decodeText(Buffer.concat(chunks), textOptions('stdin', { warn })));
  if (question === '' || question.length > MAX_QUERY_CHARS) {
    throw question ? tooLong : refusal('is empty. Pipe one in, or give it in place of "-".');
  }
  return question;
}
