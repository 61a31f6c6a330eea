import { readBytes } from '../../../host/read-bytes';
import { JevwError, type Problem } from '../../../lib/protocol/errors';
import { decodeText } from '../../../lib/sheet/decode-text';
import { explain } from '../../../lib/wording/word-problem';

export interface ReadOptions {
  /** A WHATWG label, such as `gbk`, for a file that is not Unicode. */
  encoding?: string;
  /** Of a workbook that has several with questions. */
  sheet?: string;
  warn(message: string): void;
}

export function badFile(path: string, cause: string): JevwError {
  return new JevwError('args.file', `${path}: ${cause}`);
}

/** As the shared readers take them. */
export function textOptions(name: string, { encoding, sheet, warn }: ReadOptions) {
  return { name, encoding, sheet, warn: (problem: Problem) => warn(explain(problem).detail) };
}

/** A user's file as text, with `\n` for every line ending. */
export function readText(path: string, maxMib: number, options: ReadOptions): string {
  return decodeText(readBytes(path, maxMib), textOptions(path, options));
}
