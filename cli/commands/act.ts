import { OPS, type Op, TARGET_RULE } from '../../lib/protocol/ops';
import { ProblemError } from '../../lib/wording/word-problem';
import { onInterrupt } from '../on-interrupt';
import { formatActResult } from '../output/format-page';
import { showFailure } from '../output/report-failure';
import { printResult } from '../output/streams';
import type { StepFlags } from '../program/options';
import { ReceiptsFile } from '../receipts-file';
import { recordReceipts } from '../record-receipts';
import { withBrowser } from '../with-browser';

const VALUE_NEEDED: Partial<Record<Op, string>> = {
  TYPE_TEXT: 'the text',
  SELECT: "the option's label",
  PRESS: 'a key, such as Enter',
  UPLOAD: 'the path of a file',
  DRAG: 'the row to drop on',
  DIALOG: 'accept, accept:TEXT or dismiss',
};

export async function act(
  name: string,
  target: number | undefined,
  flags: StepFlags & { value?: string; yes?: boolean; readOnly?: boolean },
): Promise<void> {
  const { session, tab, value, yes } = flags;
  const op = checkedOp(name, target, value);
  const file =
    op === 'UPLOAD' ? (await import('../read-upload')).readUpload(value ?? '') : undefined;
  const params = { session, tab, op, target, value, file, yes, read_only: flags.readOnly };
  const receipts = new ReceiptsFile();
  try {
    const result = await withBrowser(flags, (browser) => {
      const stopListening = onInterrupt(() =>
        browser.fail(new ProblemError('run.stopped/interrupted')),
      );
      const record = recordReceipts(browser, receipts);
      return browser
        .call('act', params, (event) => event.type === 'receipt' && record(event.receipt))
        .finally(stopListening);
    });
    printResult(result, flags, formatActResult);
    if (!result.ok) {
      const { error_code = 'internal', reason = `${op} failed.` } = result;
      showFailure(error_code, reason);
      process.exitCode = 1;
    }
  } finally {
    receipts.close();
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
