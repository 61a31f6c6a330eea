import type { Op } from '../../lib/protocol/ops';
import type { ParamsInput } from '../../lib/protocol/requests';
import type { UploadFile } from '../../lib/protocol/run';
import { ProblemError } from '../../lib/wording/word-problem';

/** One of several acts. */
export interface Step {
  op: Op;
  /** A row's `idx`, or its whole name. A name that fits several rows is refused. */
  target?: number | string;
  /** With a name: words of the row's record or context. */
  in?: string;
  role?: string;
  /** For CALL it may be an object. */
  value?: string | number | object;
}

/** Takes steps as people and models write them, and reads the files that they upload. */
export async function prepareSteps(
  given: unknown,
): Promise<Pick<ParamsInput<'steps'>, 'steps' | 'files'>> {
  if (!Array.isArray(given) || given.length === 0) {
    throw new ProblemError('args.invalid/steps', { fault: 'They are no list, or an empty one.' });
  }
  const steps = given.map((step, index) => {
    if (typeof step?.op !== 'string') {
      throw new ProblemError('args.invalid/step', { step: index + 1, fault: 'has no `op`' });
    }
    const { idx, ...rest } = step;
    if (idx !== undefined && (step.target ?? idx) !== idx) {
      const fault = 'has both a `target` and an `idx`';
      throw new ProblemError('args.invalid/step', { step: index + 1, fault });
    }
    const op = step.op.toUpperCase().replaceAll('-', '_');
    return { ...rest, op, target: step.target ?? idx ?? undefined, value: textOf(step.value) };
  });
  const uploads = steps.filter(({ op, value }) => op === 'UPLOAD' && value !== undefined);
  let files: UploadFile[] = [];
  if (uploads.length > 0) {
    files = (await import('../read-upload')).readUploads(uploads.map(({ value }) => value));
    for (const [at, step] of uploads.entries()) {
      step.value = files[at]?.path;
    }
  }
  return { steps, files };
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' ? value : JSON.stringify(value ?? undefined);
}
