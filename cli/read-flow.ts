import { readFileSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { messageOf } from '../lib/protocol/errors';
import { FLOW_VERSION, type Flow, flowSchema, MOST_FLOW_MIB } from '../lib/protocol/flow';
import { MIB } from '../lib/protocol/limits';
import { ProblemError } from '../lib/wording/word-problem';

export function readFlow(path: string): Flow {
  try {
    return parseFlow(path);
  } catch (error) {
    throw new ProblemError('args.invalid/flow-file', { path, cause: messageOf(error) });
  }
}

function parseFlow(path: string): Flow {
  const stats = statSync(path);
  if (!stats.isFile() || stats.size > MOST_FLOW_MIB * MIB) {
    throw new Error(`it is not a file of at most ${MOST_FLOW_MIB} MiB`);
  }
  const bytes = readFileSync(path);
  // Windows PowerShell's `>` writes UTF-16.
  const data = JSON.parse(new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8').decode(bytes));
  if (data?.v > FLOW_VERSION) {
    throw new Error(`its format, version ${data.v}, needs a newer jevw`);
  }
  // An import counts as a use, so however a tool has respelled the file's date, it is not needed.
  const parsed = flowSchema.safeParse({ ...data, used_at: new Date().toISOString() });
  if (!parsed.success) {
    throw new Error(`"${parsed.error.issues[0]?.path.join('.') || 'v'}" is missing or wrong`);
  }
  return parsed.data;
}
