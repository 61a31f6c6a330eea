import type { FrameFacts } from '../../protocol/facts';
import type { PageText } from '../../protocol/page-driver';
import type { Reading } from '../../protocol/snapshot';
import { ProblemError } from '../../wording/word-problem';
import type { DrivenTab } from '../driven-tab';
import { DialogOpened, Unscriptable } from '../link/interruptions';
import { readFrames } from './frame-tree';
import { partsInScope, type Scope } from './observe';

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
  options: { tables: boolean; whole?: boolean; page: number } & Scope,
  signal: AbortSignal,
): Promise<Reading> {
  const frames = await readFrames(
    tab,
    (link) => tab.ask(link, 'read', { site: options.site, whole: options.whole }, signal),
    signal,
  );
  const parts = partsInScope(frames, options);
  const { url, title, isArticle } = parts[0].content;
  const pages = paginate(
    parts
      .map(({ content }) => content.markdown)
      .filter(Boolean)
      .join('\n\n'),
  );
  const markdown = pages[options.page - 1];
  if (markdown === undefined) {
    throw new ProblemError('args.invalid/no-such-part', {
      page: options.page,
      pages: pages.length,
    });
  }
  const tables = options.tables ? parts.flatMap(({ content }) => content.tables) : undefined;
  const article = isArticle || undefined;
  return { url, title, markdown, tables, article, page: options.page, pages: pages.length };
}

const PAGE_CHARACTERS = 40_000;

/** Splits text into pages that join to the whole, at a paragraph or line where there is one. */
export function paginate(text: string, size = PAGE_CHARACTERS): string[] {
  const pages: string[] = [];
  let start = 0;
  while (text.length - start > size) {
    const stretch = text.slice(start, start + size);
    const breaks = ['\n\n', '\n', ' '].map((gap) => stretch.lastIndexOf(gap) + gap.length);
    const length = breaks.find((at) => at > size / 2) ?? stretch.replace(/\p{Cs}$/u, '').length;
    pages.push(stretch.slice(0, length));
    start += length;
  }
  return [...pages, text.slice(start)];
}
