import { readFileSync, statSync } from 'node:fs';
import { messageOf } from '../lib/protocol/errors';
import { MIB } from '../lib/protocol/limits';
import { ProblemError } from '../lib/wording/word-problem';

/** A user's file. One over the limit is refused unread. */
export function readBytes(path: string, mib: number): Buffer {
  let bytes: Buffer | undefined;
  try {
    bytes = statSync(path).size > mib * MIB ? undefined : readFileSync(path);
  } catch (error) {
    throw new ProblemError('args.file/unreadable', { name: path, cause: messageOf(error) });
  }
  if (!bytes || bytes.length > mib * MIB) {
    throw new ProblemError('args.file/over-limit', { name: path, mib });
  }
  return bytes;
}
