import { JevwError } from '../../lib/protocol/errors';
import { failAt } from '../../perplexity/node/failures';
import { cut, oneLine } from '../../perplexity/node/text';
import type { Site, Thread } from '../../perplexity/protocol';
import { threadId } from '../../perplexity/protocol/addresses';
import { note } from '../output/streams';
import { InputLines } from '../run/input-lines';
import type { SiteFlags } from './flags';
import { printAs, printDocument, warn } from './output';
import { withTab } from './site-tab';

const DEFAULT_LIMIT = 50;
const CONFIRMATION_TIMEOUT_MS = 5 * 60_000;

export interface HistoryFlags extends SiteFlags {
  limit?: number;
  dryRun?: boolean;
  href?: string[];
  yes?: boolean;
  output?: string;
}

type Named = Pick<Thread, 'id' | 'title'>;

export function runHistory(action: string, given: string | undefined, flags: HistoryFlags) {
  const query = action === 'list' ? undefined : given?.trim() || undefined;
  if (action !== 'list' && !query && !(action !== 'search' && flags.href)) {
    const other = action === 'search' ? '' : ', or --href ID';
    throw failAt('history', 'history.no-target', `Give words of a title to ${action} by${other}.`);
  }
  if (query && flags.href) {
    throw new JevwError('args.invalid', 'Give words of a title or --href, not both.');
  }
  const isDocument = flags.output !== undefined || /markdown|html/.test(flags.format ?? '');
  if (action === 'export' ? flags.format === 'text' : isDocument) {
    throw new JevwError('args.invalid', '-o, markdown and html are for export, and text is not.');
  }
  return withTab(flags, `${flags.sessionPrefix}-history`, async (tab) => {
    await tab.reserve();
    await ({ delete: remove, export: exportOne }[action] ?? list)(tab.site, query, flags);
  });
}

async function exportOne(site: Site, query: string | undefined, flags: HistoryFlags) {
  // An address needs no look through the library.
  const id = threadId(query ?? '');
  const found = id
    ? [{ id, title: '' }]
    : await (flags.href ? named(site, flags.href) : read(site, query));
  const [only] = found;
  if (!only || found.length > 1) {
    note(found.map(line).join('\n'));
    const error = `${found.length} threads match, and an export takes one. Name it with --href ID.`;
    throw failAt('history', 'history.no-target', error);
  }
  await (await import('./documents')).exportThread(site, only.id, flags);
}

async function read(site: Site, query: string | undefined, limit?: number): Promise<Thread[]> {
  const { threads, complete } = await site('history', { query, limit });
  if (!complete) {
    warn('The library could not be read. These are only the threads in the sidebar.');
  }
  return threads;
}

async function list(site: Site, query: string | undefined, flags: HistoryFlags): Promise<void> {
  const limit = flags.limit ?? DEFAULT_LIMIT;
  const found = await read(site, query, limit + 1);
  const threads = found.slice(0, limit);
  const total = query
    ? `Found: ${threads.length} matching '${query}'`
    : `Total: ${threads.length} conversations`;
  const conversations = threads.map(({ id, ...thread }) => ({ href: id, ...thread }));
  printAs(flags.format, { conversations }, () =>
    [...threads.map(line), '', total].join('\n').trimStart(),
  );
  if (found.length > limit) {
    note('There are more. Raise --limit to see them.');
  }
}

function line({ id, title }: Named, index: number): string {
  return `${index + 1}. ${cut(oneLine(title), 60)}  [${cut(id, 20)}...]`;
}

async function remove(site: Site, query: string | undefined, flags: HistoryFlags): Promise<void> {
  const targets = flags.href ? await named(site, flags.href) : await read(site, query, flags.limit);
  if (query) {
    note([...targets.map(line), `Found: ${targets.length} matching '${query}'`].join('\n'));
  }
  const isWanted = targets.length > 0 && !flags.dryRun;
  const isAllowed = isWanted && (!query || flags.yes || (await confirmed(targets.length)));
  const ids = targets.map(({ id }) => id);
  const tried = isAllowed ? (await site('forget', { ids })).threads : [];
  const failed = tried.filter(({ deleted }) => !deleted);
  for (const { id, error } of failed) {
    warn(`${id} was not deleted. ${error ?? ''}`);
  }
  printDocument({
    deleted: tried.length - failed.length,
    failed: failed.length,
    skipped: targets.length - tried.length,
    conversations: targets.map(({ id, title }) => ({ href: id, title })),
  });
  if (isWanted && !isAllowed) {
    throw failAt(
      'history',
      'history.unconfirmed',
      'Nothing was deleted. Add --yes to delete these.',
    );
  }
}

/** `list` shows only the start of an id. That start will do, if it is all there and fits one thread. */
async function named(site: Site, hrefs: string[]): Promise<Named[]> {
  const library = await read(site, undefined);
  const threads = hrefs.map((href) => {
    const id = threadId(href) ?? href.replace(/^\/?(search|session)\//, '').replace(/\.\.\.$/, '');
    const begun = id.length === 20 ? library.filter((thread) => thread.id.startsWith(id)) : [];
    const exact = library.find((thread) => thread.id === id);
    return exact ?? (begun.length === 1 ? begun[0] : undefined) ?? { id, title: '' };
  });
  return [...new Map(threads.map((thread) => [thread.id, thread])).values()];
}

async function confirmed(count: number): Promise<boolean> {
  if (!process.stdin.isTTY || !process.stderr.isTTY) {
    return false;
  }
  const input = new InputLines();
  await input.discardTyped();
  process.stderr.write(`Delete ${count === 1 ? 'it' : `all ${count}`} for good? [y/N] `);
  const answer = await input.next(AbortSignal.timeout(CONFIRMATION_TIMEOUT_MS));
  input.close();
  return /^y(es)?$/i.test(answer?.trim() ?? '');
}
