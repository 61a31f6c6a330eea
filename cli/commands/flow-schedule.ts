import type { Schedule } from '../../lib/protocol/batch';
import { ProblemError } from '../../lib/wording/word-problem';
import { printResult } from '../output/streams';
import type { BrowserFlags } from '../program/options';
import { readVariables } from '../run/run-params';
import { withBrowser } from '../with-browser';

interface Flags extends BrowserFlags {
  cron?: string;
  off?: boolean;
  url?: string;
  var?: string[];
  json?: boolean;
}

export async function schedule(flow: string | undefined, flags: Flags): Promise<void> {
  const { cron, off, url } = flags;
  if (flow === undefined && (off || cron !== undefined)) {
    throw new ProblemError('args.invalid/usage', { cause: 'Name the flow.' });
  }
  const vars = readVariables(flags.var);
  await withBrowser(flags, async (browser) => {
    if (flow !== undefined && off) {
      await browser.call('unschedule', { flow });
      return printResult({ off: flow }, flags, () => `"${flow}" has no schedule now.`);
    }
    if (flow !== undefined && cron !== undefined) {
      return printResult(await browser.call('schedule', { flow, cron, url, vars }), flags, format);
    }
    const id = flow && (await browser.call('flow', { id: flow })).id;
    const all = await browser.call('schedules', {});
    const schedules = all.schedules.filter((each) => each.flow === (id ?? each.flow));
    printResult({ schedules }, flags, () => schedules.map(format).join('\n') || 'No schedule.');
  });
}

function format({ flow, cron, next_at, last }: Schedule): string {
  const time = (stamp: string) => new Date(stamp).toLocaleString();
  const before = last
    ? `; last ${time(last.at)}: ${last.status}. ${last.failure?.message ?? ''}`
    : '';
  return `${flow}  "${cron}"  next ${time(next_at)}${before}`.trim();
}
