import { readBytes } from '../../../host/read-bytes';
import { JevwError } from '../../../lib/protocol/errors';
import { decodeText } from '../../../lib/sheet/decode-text';
import { explain } from '../../../lib/wording/word-problem';

export interface ReadOptions {
  /** A WHATWG label, such as `gbk`, for a file that is not Unicode. */
  encoding?: string;
  warn(message: string): void;
}

export function badFile(path: string, cause: string): JevwError {
  return new JevwError('args.file', `${path}: ${cause}`);
}

/** A user's file as text, with `\n` for every line ending. */
export function readText(path: string, maxMib: number, { encoding, warn }: ReadOptions): string {
  return decodeText(readBytes(path, maxMib), {
    name: path,
    encoding,
    warn: (problem) => warn(explain(problem).detail),
  });
}
