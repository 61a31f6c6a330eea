import { JevwError } from '../../lib/protocol/errors';
import { OPS, type Op, TARGET_RULE } from '../../lib/protocol/ops';
import { fileReceipts } from '../file-receipts';
import { onInterrupt } from '../on-interrupt';
import { formatActResult } from '../output/format-page';
import { reportFailure } from '../output/report-failure';
import { printResult } from '../output/streams';
import type { StepFlags } from '../program/options';
import { ReceiptsFile } from '../receipts-file';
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
  flags: StepFlags & { value?: string; yes?: boolean },
): Promise<void> {
  const { session, tab, value, yes } = flags;
  const op = checkedOp(name, target, value);
  const file =
    op === 'UPLOAD' ? (await import('../read-upload')).readUpload(value ?? '') : undefined;
  const params = { session, tab, op, target, value, file, yes };
  const receipts = new ReceiptsFile();
  try {
    const result = await withBrowser(flags, (browser) => {
      const stopListening = onInterrupt(() => browser.fail(interrupted()));
      const record = fileReceipts(browser, receipts);
      return browser
        .call('act', params, (event) => event.type === 'receipt' && record(event.receipt))
        .finally(stopListening);
    });
    printResult(result, flags, formatActResult);
    if (!result.ok) {
      const { error_code = 'internal', reason = `${op} failed.` } = result;
      reportFailure(new JevwError(error_code, reason), { json: false });
      process.exitCode = 1;
    }
  } finally {
    receipts.close();
  }
}

function checkedOp(name: string, target: number | undefined, value: string | undefined): Op {
  const op = OPS.find((known) => known === name.toUpperCase().replaceAll('-', '_'));
  if (!op) {
    throw new JevwError('args.invalid', `"${name}" is no operation. Use one of ${OPS.join(', ')}.`);
  }
  if (TARGET_RULE[op] === 'required' && target === undefined) {
    throw new JevwError(
      'args.invalid',
      `${op} needs a row's number, as \`jevw snapshot\` lists it.`,
    );
  }
  if (TARGET_RULE[op] === 'none' && target !== undefined) {
    throw new JevwError('args.invalid', `${op} takes no row. Leave the number out.`);
  }
  if (VALUE_NEEDED[op] && value === undefined) {
    throw new JevwError('args.invalid', `${op} needs --value with ${VALUE_NEEDED[op]}.`);
  }
  return op;
}

function interrupted(): JevwError {
  return new JevwError(
    'run.stopped',
    'Interrupted. The act may have happened: see `jevw receipts`.',
  );
}
