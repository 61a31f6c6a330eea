import { existsSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import { JevwError } from '../../lib/protocol/errors';
import { sheetFormatOf } from '../../lib/sheet/write-table';
import { Batch } from '../../perplexity/node/batch/batch';
import {
  adoptOldOutput,
  type BatchFiles,
  resultsPath,
  startAfresh,
} from '../../perplexity/node/batch/batch-files';
import { commandLine } from '../../perplexity/node/batch/command-line';
import type { Query } from '../../perplexity/node/batch/read-queries';
import { SheetFile } from '../../perplexity/node/batch/sheet-file';
import { readFiles } from '../../perplexity/node/console/read-files';
import { failureOf } from '../../perplexity/node/failures';
import { realPath } from '../../perplexity/node/files/durable';
import { lock, type Unlock } from '../../perplexity/node/files/lock';
import { writable } from '../../perplexity/node/files/writable';
import { isWall } from '../../perplexity/protocol';
import { onInterrupt } from '../on-interrupt';
import { note, print } from '../output/streams';
import type { AskingFlags } from './flags';
import { describeBatch, type Gathered, gather, type InputFlags } from './gather';
import { reportSiteFailure, warn } from './output';
import { searchingIn } from './search';
import { type SiteTab, withTab } from './site-tab';

const CARRIED_VARIABLES =
  /^(JEVW_HOME|PERPLEXITY_(BASE_URL|BATCH_\w+|SESSION_PREFIX|MAX_RETRIES))$/;

export interface BatchFlags extends AskingFlags, InputFlags {
  output: string;
  resume?: boolean;
  dryRun?: boolean;
}

/** `position` is that of the word `batch` among the command's arguments. */
export async function runBatch(inline: string[], flags: BatchFlags, position: number) {
  const gathered = await gather(inline, flags);
  const attached = readFiles(flags.file ?? []);
  if (/\.(xls|ods|tsv|md|html?)$/i.test(flags.output)) {
    const cure = '`perplexity aggregate` then makes a report of it.';
    throw new JevwError('args.file', `--output writes .json, .csv or .xlsx. ${cure}`);
  }
  if (flags.dryRun) {
    checkApart(flags);
    const names = attached.map(({ name }) => name).join(', ');
    const settings = {
      Model: flags.model,
      Recipe: flags.recipe,
      Files: names,
      Output: flags.output,
    };
    const given = Object.entries(settings).filter(([, value]) => value);
    return print(
      describeBatch(
        gathered,
        given.map((pair) => pair.join(': ')),
      ),
    );
  }
  const files = { output: writable(flags.output), progress: writable(flags.progress) };
  writable(resultsPath(files.output));
  checkApart({ ...flags, ...files });
  const unlocks: Unlock[] = [];
  try {
    for (const path of [files.progress, files.output]) {
      unlocks.push(await lock(path, { patienceMs: 0 }));
    }
    await withTab(flags, `${flags.sessionPrefix}-batch`, (tab) =>
      runAndReport(tab, gathered, files, flags, resumeCommand(flags, position)),
    );
  } finally {
    await Promise.all(unlocks.map((unlock) => unlock()));
  }
}

/** It makes no folder, so a dry run can ask it too. */
function checkApart({ output, progress, input, file }: BatchFlags): void {
  const whole = (path: string) => (existsSync(dirname(path)) ? realPath(path) : resolve(path));
  const written = [...new Set([output, resultsPath(output)]), progress].map(whole);
  const read = [input ?? [], file ?? []].flat().map(whole);
  if (new Set(written).size < written.length || read.some((path) => written.includes(path))) {
    throw new JevwError(
      'args.file',
      '--output and --progress must differ from each other, and from --input and --file.',
    );
  }
}

/** Without a browser, a fresh start moves nothing; a finished batch needs none. */
async function begin(tab: SiteTab, queries: Query[], files: BatchFiles, flags: BatchFlags) {
  const resumed = flags.resume ? new Batch(queries, files, note) : undefined;
  if (resumed?.open.length !== 0) {
    await tab.reserve();
    await tab.keepAwake();
  }
  if (!resumed) {
    startAfresh(files, queries, warn);
  }
  return resumed ?? new Batch(queries, files, note);
}

async function runAndReport(
  tab: SiteTab,
  { questions, queries }: Gathered,
  files: BatchFiles,
  flags: BatchFlags,
  resume: string,
) {
  adoptOldOutput(files);
  const format = sheetFormatOf(files.output);
  const sheet = format && new SheetFile(files.output, format, warn);
  const batch = await begin(tab, queries, files, flags);
  let isShown = true;
  const show = async () => {
    isShown = (await sheet?.save(questions, (asked) => batch.resultOf(asked))) ?? true;
  };
  const interruption = new AbortController();
  const undo = onInterrupt(() => {
    interruption.abort();
    tab.hangUp();
  });
  const saved = () =>
    `${batch.answered} answered, in ${isShown ? flags.output : resultsPath(flags.output)}.`;
  try {
    await show();
    const searching = searchingIn(tab, flags, interruption.signal);
    const failed = await batch.run(searching, flags.delay * 1000, show);
    note(failed > 0 ? `${saved()} ${failed} failed. To retry those:\n${resume}` : saved());
    if (!isShown) {
      note(`To write ${flags.output}, once it is closed:\n${resume}`);
      process.exitCode = 1;
    }
  } catch (error) {
    const failure = failureOf(error);
    if (!interruption.signal.aborted) {
      reportSiteFailure(failure);
    }
    note(`Stopped with ${saved()} To resume, from this folder:\n${resume}`);
    process.exitCode = isWall(failure.error_code) ? 4 : 1;
  } finally {
    undo();
  }
}

function resumeCommand({ resume }: BatchFlags, position: number): string {
  const [node = 'node', script = '', ...given] = process.argv;
  const program = basename(script) === 'perplexity' ? [script] : [node, script];
  const words = resume ? given : given.toSpliced(position + 1, 0, '--resume');
  const variables = Object.entries(process.env).flatMap(([name, value]) =>
    value && CARRIED_VARIABLES.test(name) ? [[name, value]] : [],
  );
  return commandLine([...program, ...words], Object.fromEntries(variables));
}
