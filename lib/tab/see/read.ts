import type { FrameFacts } from '../../protocol/facts';
import type { PageText } from '../../protocol/page-driver';
import type { Reading, Table } from '../../protocol/snapshot';
import { paginate } from '../../validate/paginate';
import { ProblemError } from '../../wording/word-problem';
import type { DrivenTab } from '../driven-tab';
import { DialogOpened, Unscriptable } from '../link/interruptions';
import { readFrames } from './frame-tree';
import { partsInScope, type Scope } from './observe';
import { tableParts } from './table-parts';

export async function readText(
  tab: DrivenTab,
  scope: Scope,
  signal: AbortSignal,
): Promise<PageText> {
  try {
    const frames = await readFrames(
      tab,
      (link) => tab.ask(link, 'text', { site: scope.site }, signal),
      signal,
    );
    const [top] = frames;
    const contents = partsInScope(frames, scope).map(({ content }) => content);
    const join = (part: 'all' | 'main') =>
      contents
        .map((content) => content[part])
        .filter(Boolean)
        .join('\n');
    return {
      all: join('all'),
      main: join('main'),
      answer: top.content.answer,
      question: top.content.question,
      sources: top.content.sources,
      siteChecks: top.content.siteChecks,
    };
  } catch (error) {
    if (error instanceof DialogOpened || error instanceof Unscriptable) {
      return { all: '', main: '', siteChecks: {} };
    }
    throw error;
  }
}

export async function readFacts(
  tab: DrivenTab,
  scope: Scope,
  signal: AbortSignal,
): Promise<FrameFacts[]> {
  const frames = await readFrames(tab, (link) => tab.ask(link, 'facts', {}, signal), signal);
  return partsInScope(frames, scope).map(({ content }) => content);
}

export async function read(
  tab: DrivenTab,
  options: { tables: boolean; whole?: boolean; page: number; partSize?: number } & Scope,
  signal: AbortSignal,
): Promise<Reading> {
  const frames = await readFrames(
    tab,
    (link) => tab.ask(link, 'read', { site: options.site, whole: options.whole }, signal),
    signal,
  );
  const parts = partsInScope(frames, options);
  const { url, title, isArticle } = parts[0].content;
  const text = parts.map(({ content }) => content.markdown).filter(Boolean);
  const tables = options.tables ? parts.flatMap(({ content }) => content.tables) : undefined;
  const pages = partsOf(text.join('\n\n'), tables, options.partSize);
  const part = pages[options.page - 1];
  if (part === undefined) {
    throw new ProblemError('args.invalid/no-such-part', {
      page: options.page,
      pages: pages.length,
    });
  }
  const article = isArticle || undefined;
  return { url, title, ...part, article, page: options.page, pages: pages.length };
}

/** With no `size`, every part has all of the tables. With one, each gives half of its room to them. */
function partsOf(text: string, tables: Table[] | undefined, size: number | undefined) {
  if (size === undefined || !tables?.length) {
    return paginate(text, size, { inBytes: size !== undefined }).map((markdown) => ({
      markdown,
      tables,
    }));
  }
  const half = Math.floor(size / 2);
  const [texts, groups] = [paginate(text, half, { inBytes: true }), tableParts(tables, half)];
  return Array.from({ length: Math.max(texts.length, groups.length) }, (_, at) => ({
    markdown: texts[at] ?? '',
    tables: groups[at] ?? [],
  }));
}
