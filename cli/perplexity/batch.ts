import { existsSync, mkdirSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { JevwError, messageOf } from '../../lib/protocol/errors';
import { Batch, type BatchFiles, setAside } from '../../perplexity/node/batch/batch';
import { commandLine } from '../../perplexity/node/batch/command-line';
import { keyOf } from '../../perplexity/node/batch/progress-file';
import { type Query, readQueries } from '../../perplexity/node/batch/read-queries';
import { failAt, failureOf } from '../../perplexity/node/failures';
import { realPath } from '../../perplexity/node/files/durable';
import { lock, type Unlock } from '../../perplexity/node/files/lock';
import { badFile } from '../../perplexity/node/files/read-text';
import { isWall, type Mode } from '../../perplexity/protocol';
import { onInterrupt } from '../on-interrupt';
import { note } from '../output/streams';
import type { AskingFlags } from './flags';
import { reportSiteFailure, warn } from './output';
import { searchingIn } from './search';
import { type SiteTab, withTab } from './site-tab';

const MAX_QUERIES = 5_000;
const MAX_QUERY_CHARS = 40_000;
const CARRIED_VARIABLES =
  /^(JEVW_HOME|PERPLEXITY_(BASE_URL|BATCH_\w+|SESSION_PREFIX|MAX_RETRIES))$/;

export interface BatchFlags extends AskingFlags {
  input?: string;
  output: string;
  mode: Mode;
  resume?: boolean;
  encoding?: string;
}

/** `position` is that of the word `batch` among the command's arguments. */
export async function runBatch(inline: string[], flags: BatchFlags, position: number) {
  const queries = gather(inline, flags);
  const files = { output: writable(flags.output), progress: writable(flags.progress) };
  const paths = [files.output, files.progress, ...(flags.input ? [realPath(flags.input)] : [])];
  if (new Set(paths).size < paths.length) {
    throw new JevwError('args.file', '--input, --output and --progress must be different files.');
  }
  const unlocks: Unlock[] = [];
  try {
    for (const path of [files.progress, files.output]) {
      unlocks.push(await lock(path, { patienceMs: 0 }));
    }
    const resume = resumeCommand(flags, position);
    await withTab(flags, `${flags.sessionPrefix}-batch`, async (tab) =>
      runAndReport(await begin(tab, queries, files, flags), tab, flags, resume),
    );
  } finally {
    await Promise.all(unlocks.map((unlock) => unlock()));
  }
}

function gather(inline: string[], { input, mode, encoding }: BatchFlags): Query[] {
  const filed = input === undefined ? [] : readQueries(input, { encoding, warn });
  const typed = inline.map((query) => ({ query: query.trim(), mode })).filter(({ query }) => query);
  const all = [...filed, ...typed];
  const queries = [...new Map(all.map((query) => [keyOf(query), query])).values()];
  if (queries.length === 0) {
    throw failAt('batch', 'batch.empty', 'There are no questions. Give some, or a file with -i.');
  }
  if (queries.length > MAX_QUERIES || queries.some(({ query }) => query.length > MAX_QUERY_CHARS)) {
    const limits = `${MAX_QUERIES} questions of ${MAX_QUERY_CHARS} characters`;
    throw new JevwError('args.invalid', `A batch takes at most ${limits} each. Split it.`);
  }
  if (queries.length < all.length) {
    warn(`Repeats, which are asked only once: ${all.length - queries.length}.`);
  }
  if (filed.length > 0 && typed.length === 0 && mode !== 'search') {
    warn("--mode is for questions on the command line. A file's questions name their own mode.");
  }
  return queries;
}

function writable(path: string): string {
  try {
    mkdirSync(dirname(path), { recursive: true });
    if (existsSync(path) && !statSync(path).isFile()) {
      throw new Error('it is not an ordinary file');
    }
    return realPath(path);
  } catch (error) {
    throw badFile(path, `it cannot be written (${messageOf(error)}). Choose another path.`);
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
    setAside(files, warn);
  }
  return resumed ?? new Batch(queries, files, note);
}

async function runAndReport(batch: Batch, tab: SiteTab, flags: BatchFlags, resume: string) {
  const interruption = new AbortController();
  const undo = onInterrupt(() => {
    interruption.abort();
    tab.hangUp();
  });
  const saved = () => `${batch.answered} answered, in ${flags.output}.`;
  try {
    const failed = await batch.run(
      searchingIn(tab, flags, interruption.signal),
      flags.delay * 1000,
    );
    note(failed > 0 ? `${saved()} ${failed} failed. To retry those:\n${resume}` : saved());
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
