import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { messageOf } from '../../lib/protocol/errors';
import type { Method, ParamsInput, Result } from '../../lib/protocol/requests';
import { parsePageUrl } from '../../lib/validate/page-url';
import { ProblemError } from '../../lib/wording/word-problem';
import { formatSnapshot, formatTab, formatTable, paragraphs } from '../output/format-page';
import { note, printResult } from '../output/streams';
import type { StepFlags } from '../program/options';
import { withBrowser } from '../with-browser';

function call<M extends Method>(
  flags: StepFlags,
  method: M,
  params: ParamsInput<M>,
): Promise<Result<M>> {
  const { session, tab } = flags;
  return withBrowser(flags, (browser) => browser.call(method, { session, tab, ...params }));
}

export async function open(url: string, flags: StepFlags & { readOnly?: boolean }): Promise<void> {
  printResult(
    await call(flags, 'open', { url: parsePageUrl(url), read_only: flags.readOnly }),
    flags,
    formatSnapshot,
  );
}

export async function snapshot(flags: StepFlags & { all?: boolean; find?: string }): Promise<void> {
  const { all, find } = flags;
  printResult(await call(flags, 'snapshot', { all, find }), flags, formatSnapshot);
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

export async function screenshot(file: string, flags: StepFlags): Promise<void> {
  const format = /\.jpe?g$/i.test(file) ? 'jpeg' : 'png';
  const picture = Buffer.from((await call(flags, 'screenshot', { format })).base64, 'base64');
  const path = resolve(file);
  try {
    writeFileSync(path, picture);
  } catch (error) {
    throw new ProblemError('args.file/screenshot', { path, cause: messageOf(error) });
  }
  printResult({ path, bytes: picture.length }, flags, () => path);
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
