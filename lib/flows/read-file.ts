import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { messageOf } from '../protocol/errors';
import { FLOW_VERSION, type Flow, flowSchema, MOST_FLOW_MIB } from '../protocol/flow';
import { MIB } from '../protocol/limits';
import { ProblemError } from '../wording/word-problem';
import { isRecorderExport, readExport } from './devtools/read-export';

/** The flow in a file that jevw or Chrome's Recorder exported. `read` gives nothing for one past `most` bytes. */
export function readFlowFile(path: string, read: (most: number) => Uint8Array | undefined): Flow {
  try {
    const bytes = read(MOST_FLOW_MIB * MIB);
    if (!bytes) {
      throw new Error(`it is not a file of at most ${MOST_FLOW_MIB} MiB`);
    }
    return parseFlow(bytes);
  } catch (error) {
    throw error instanceof ProblemError
      ? error
      : new ProblemError('args.invalid/flow-file', { path, cause: messageOf(error) });
  }
}

function textOf(bytes: Uint8Array): string {
  try {
    // Windows PowerShell's `>` writes UTF-16.
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error('it is not in UTF-8, so save it as that');
  }
}

function parseFlow(bytes: Uint8Array): Flow {
  const data = JSON.parse(textOf(bytes));
  if (isRecorderExport(data)) {
    return readExport(data);
  }
  if (data?.v > FLOW_VERSION) {
    throw new Error(`its format, version ${data.v}, needs a newer jevw`);
  }
  // An import counts as a use, so however a tool has respelled the file's date, it is not needed.
  const parsed = flowSchema.safeParse({ ...data, used_at: new Date().toISOString() });
  if (!parsed.success) {
    throw new Error(`"${parsed.error.issues[0]?.path.join('.') || 'v'}" is missing or wrong`);
  }
  const { steps, looks = [], plan = [] } = parsed.data;
  if (steps.length + looks.length + plan.length === 0) {
    throw new Error('"steps" is missing or wrong');
  }
  return parsed.data;
}

/** A flow as it is exported: without what holds only in this browser. */
export function forExport(flow: Flow): Flow {
  return { ...flow, last_run: undefined, taught_here: undefined };
}
