import type { Duplex } from 'node:stream';
import { toFailure } from '../../lib/protocol/errors';
import { LIMITS } from '../../lib/protocol/limits';
import type { Reply } from '../../lib/protocol/messages';
import { ProblemError } from '../../lib/wording/word-problem';

/** Our clients write the id first. */
const LEADING_ID = /^\s*\{\s*"id"\s*:\s*"([\w-]{1,64})"/;

/** Hands on each line. One that passes the limit is refused at once, and its rest is not kept. */
export function readRequests(
  caller: Duplex,
  onRequest: (line: string) => void,
  limit: number = LIMITS.requestCharacters,
): void {
  /** Undefined once the line has been refused. */
  let line: string | undefined = '';
  const extend = (text: string) => {
    line = line === undefined ? undefined : line + text;
    if (line !== undefined && line.length > limit) {
      const id = LEADING_ID.exec(line)?.[1] ?? '';
      const reply: Reply = {
        kind: 'failure',
        id,
        failure: toFailure(new ProblemError('args.too-large/request')),
      };
      caller.write(`${JSON.stringify(reply)}\n`);
      line = undefined;
    }
  };
  caller.setEncoding('utf8');
  caller.on('data', (chunk: string) => {
    const [first = '', ...later] = chunk.split('\n');
    extend(first);
    for (const text of later) {
      if (line !== undefined) {
        onRequest(line);
      }
      line = '';
      extend(text);
    }
  });
}
