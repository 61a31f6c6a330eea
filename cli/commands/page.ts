import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../../lib/protocol/errors';
import type { Method, ParamsInput, Result } from '../../lib/protocol/requests';
import { parsePageUrl } from '../../lib/validate/page-url';
import { ProblemError } from '../../lib/wording/word-problem';
import { formatShown } from '../output/format-act';
import { formatLogs } from '../output/format-logs';
import { formatTab, formatTable, paragraphs } from '../output/format-page';
import { note, printResult } from '../output/streams';
import type { StepFlags } from '../program/options';
import { callWithReceipts } from '../record-receipts';
import { withBrowser } from '../with-browser';

function call<M extends Method>(
  flags: StepFlags,
  method: M,
  params: ParamsInput<M>,
): Promise<Result<M>> {
  const { session, tab } = flags;
  return withBrowser(flags, (browser) => browser.call(method, { session, tab, ...params }));
}

type Showing = StepFlags & { links?: boolean; brief?: boolean };

export function open(url: string, flags: Showing & { readOnly?: boolean }): Promise<void> {
  const { session, tab, links, readOnly: read_only } = flags;
  const params = { session, tab, links, read_only, url: parsePageUrl(url) };
  return callWithReceipts(flags, 'open', params, (shown) =>
    printResult(shown, flags, () => formatShown(shown, flags)),
  );
}

export async function snapshot(
  flags: Showing & { all?: boolean; find?: string; diff?: boolean },
): Promise<void> {
  const { all, find, diff, links } = flags;
  const shown = await call(flags, 'snapshot', { all, find, diff, links });
  printResult(shown, flags, () => formatShown(shown, flags));
}

export async function wait(
  flags: StepFlags & { text?: string; gone?: string; urlPart?: string; timeoutS?: number },
): Promise<void> {
  const { text, gone, urlPart: url_part, timeoutS: timeout_s } = flags;
  const waited = await call(flags, 'wait', { text, gone, url_part, timeout_s });
  printResult(waited, flags, ({ waited_ms }) => `ok: after ${waited_ms} ms`);
}

export async function logs(flags: StepFlags): Promise<void> {
  printResult(await call(flags, 'logs', {}), flags, formatLogs);
}

export async function read(
  flags: StepFlags & { tables?: boolean; whole?: boolean; page?: number },
): Promise<void> {
  const reading = await call(flags, 'read', {
    tables: flags.tables,
    whole: flags.whole,
    page: flags.page,
  });
  printResult(reading, flags, ({ markdown, tables = [] }) =>
    paragraphs(markdown, ...tables.map(formatTable)),
  );
  const { page, pages, article } = reading;
  if (article && !flags.json) {
    note('This is the article alone. For comments and the rest, add --whole.', 'dim');
  }
  if (page < pages) {
    note(`Part ${page} of ${pages}. For more, add --page ${page + 1}.`, 'yellow');
  }
}

export async function screenshot(file: string, flags: StepFlags & { marks?: boolean }) {
  const format = /\.jpe?g$/i.test(file) ? 'jpeg' : 'png';
  const { base64, snapshot } = await call(flags, 'screenshot', { format, marks: flags.marks });
  const saved = { ...save(file, base64), rows: snapshot?.rows };
  printResult(saved, flags, ({ path }) => paragraphs(path, snapshot ? formatShown(snapshot) : ''));
}

export async function pdf(file: string, flags: StepFlags): Promise<void> {
  printResult(save(file, (await call(flags, 'pdf', {})).base64), flags, ({ path }) => path);
}

function save(file: string, base64: string) {
  const [path, content] = [resolve(file), Buffer.from(base64, 'base64')];
  try {
    writeFileSync(path, content);
  } catch (error) {
    throw new ProblemError('args.file/screenshot', { path, cause: messageOf(error) });
  }
  return { path, bytes: content.length };
}

export async function close(flags: StepFlags): Promise<void> {
  printResult(await call(flags, 'close', {}), flags, ({ closed }) =>
    closed ? 'Closed the tab.' : 'The session is over. No tab of its own was open.',
  );
}

export async function tabs(flags: StepFlags): Promise<void> {
  printResult(await call(flags, 'tabs', {}), flags, (result) =>
    result.tabs.map(formatTab).join('\n'),
  );
}
