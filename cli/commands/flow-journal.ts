import { rowsOf } from '../../lib/wording/problems/rows';
import { ProblemError } from '../../lib/wording/word-problem';
import { printResult } from '../output/streams';
import type { BrowserFlags } from '../program/options';
import { withBrowser } from '../with-browser';

type Flags = BrowserFlags & { json?: boolean };

export async function settle(
  flow: string,
  flags: Flags & { entered?: number[]; missing?: number[] },
) {
  const { entered = [], missing = [] } = flags;
  if (entered.length + missing.length === 0 || entered.some((line) => missing.includes(line))) {
    const cause = 'Name each line once, under --entered or --missing.';
    throw new ProblemError('args.invalid/usage', { cause });
  }
  await withBrowser(flags, (browser) => browser.call('settle_rows', { flow, entered, missing }));
  printResult({ entered, missing }, flags, () =>
    missing.length > 0
      ? `The next batch will enter ${rowsOf(missing.length)} again.`
      : `${rowsOf(entered.length)} marked as done.`,
  );
}

export async function forgetRows(flow: string, flags: Flags): Promise<void> {
  const result = await withBrowser(flags, (browser) => browser.call('forget_rows', { flow }));
  printResult(result, flags, ({ forgotten }) => `Forgot ${rowsOf(forgotten)}.`);
}
