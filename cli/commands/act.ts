import { readFileSync } from 'node:fs';
import { messageOf } from '../../lib/protocol/errors';
import { OPS, type Op, TARGET_RULE, VALUE_NEEDED } from '../../lib/protocol/ops';
import type { Result } from '../../lib/protocol/requests';
import { ProblemError } from '../../lib/wording/word-problem';
import { prepareSteps } from '../client/listed-steps';
import { formatOutcome, formatShown } from '../output/format-act';
import { paragraphs } from '../output/format-page';
import { showFailure } from '../output/report-failure';
import { printResult } from '../output/streams';
import type { StepFlags } from '../program/options';
import { callWithReceipts } from '../record-receipts';

interface ActFlags extends StepFlags {
  value?: string;
  steps?: string;
  yes?: boolean;
  readOnly?: boolean;
  diff?: boolean;
  links?: boolean;
  brief?: boolean;
}

export async function act(
  name: string | undefined,
  target: number | undefined,
  flags: ActFlags,
): Promise<void> {
  const { session, tab, value, yes, diff, links } = flags;
  const shared = { session, tab, yes, diff, links, read_only: flags.readOnly };
  if ((name === undefined) === (flags.steps === undefined)) {
    throw new ProblemError('args.invalid/op-or-steps');
  }
  if (name === undefined) {
    const listed = await prepareSteps(parseSteps(flags.steps ?? ''));
    const report = (result: Result<'steps'>) => tell(result, flags, listed.steps.length);
    return callWithReceipts(flags, 'steps', { ...shared, ...listed }, report);
  }
  const op = checkedOp(name, target, value);
  const file =
    op === 'UPLOAD' ? (await import('../read-upload')).readUpload(value ?? '') : undefined;
  const params = { ...shared, op, target, value, file };
  return callWithReceipts(flags, 'act', params, (result) => tell(result, flags));
}

function tell(result: Result<'act'> | Result<'steps'>, flags: ActFlags, asked?: number): void {
  printResult(result, flags, () =>
    paragraphs(formatOutcome(result, asked), formatShown(result.snapshot, flags)),
  );
  if (!result.ok) {
    const { error_code = 'internal', reason = 'The act failed.' } = result;
    showFailure(error_code, reason);
    process.exitCode = 1;
  }
}

function parseSteps(json: string): unknown {
  try {
    return JSON.parse(json === '-' ? readFileSync(0, 'utf8') : json);
  } catch (error) {
    // The parser quotes the text, which may hold a password.
    const where = /at position \d+/.exec(messageOf(error))?.[0];
    throw new ProblemError('args.invalid/steps', {
      fault: `They are not valid JSON${where ? ` ${where}` : ''}.`,
    });
  }
}

function checkedOp(name: string, target: number | undefined, value: string | undefined): Op {
  const op = OPS.find((known) => known === name.toUpperCase().replaceAll('-', '_'));
  if (!op) {
    throw new ProblemError('args.invalid/unknown-op', { name });
  }
  if (TARGET_RULE[op] === 'required' && target === undefined) {
    throw new ProblemError('args.invalid/row-missing', { operation: op });
  }
  if (TARGET_RULE[op] === 'none' && target !== undefined) {
    throw new ProblemError('args.invalid/row-unwanted', { operation: op });
  }
  const wanted = VALUE_NEEDED[op];
  if (wanted && value === undefined) {
    throw new ProblemError('args.invalid/value-missing', { operation: op, wanted });
  }
  return op;
}
