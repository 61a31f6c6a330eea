import { browser } from 'wxt/browser';
import { hash, shorten } from '../../page/dom/strings';
import { bestFirst } from '../../page/see/relevance';
import type { FrameArgs, FrameResult } from '../../protocol/frame';
import { MAX_ROWS, MAX_SNAPSHOT_TEXT } from '../../protocol/frame-names';
import type { ObserveOptions } from '../../protocol/page-driver';
import type { ObservedRow } from '../../protocol/row';
import { barredBy, hostAllowed, type SiteRules } from '../../protocol/sites';
import type { Observation } from '../../protocol/snapshot';
import type { DrivenTab } from '../driven-tab';
import type { FrameLink } from '../link/frame-link';
import { DialogOpened, Unscriptable, unlessInterrupted } from '../link/interruptions';
import { type FramePart, readFrames } from './frame-tree';
import { probeListeners } from './listener-probe';
import type { RowNumbers } from './row-numbers';

export interface Scope {
  site?: string;
  allowSites: readonly string[];
  rules: SiteRules;
}

function isInScope(url: string, { allowSites, rules }: Scope): boolean {
  return hostAllowed(url, allowSites) && !barredBy(rules, url);
}

/** The top frame, and those within it that the scope lets be read. */
export function partsInScope<P extends FramePart<{ url: string }>>(
  [top, ...inner]: [P, ...P[]],
  scope: Scope,
): [P, ...P[]] {
  return [top, ...inner.filter(({ content }) => isInScope(content.url, scope))];
}

type Part = FramePart<FrameSnapshot>;

export async function observe(
  tab: DrivenTab,
  rowNumbers: RowNumbers,
  options: ObserveOptions & Scope,
  signal: AbortSignal,
): Promise<Observation> {
  const { query, find, all, links, tools, site, selectors, mayGlance } = options;
  const wanted = { query, find, all, links, tools, site, selectors, mayGlance };
  let parts: [Part, ...Part[]];
  try {
    await (options.isLast || probeListeners(tab, signal).catch(unlessInterrupted));
    parts = await readFrames(tab, (link) => askSnapshot(tab, link, wanted, signal), signal);
  } catch (error) {
    if (error instanceof DialogOpened || error instanceof Unscriptable) {
      return observeFromOutside(tab);
    }
    throw error;
  }
  const top = parts[0].content;
  const shown = partsInScope(parts, options);
  const contents = shown.map(({ content }) => content);
  const notices = contents.flatMap((content) => content.notices);
  rowNumbers.prune();
  const { rows, cut } = mergeRows(shown, rowNumbers, all ? Number.POSITIVE_INFINITY : MAX_ROWS);
  trackDatabases(tab, new URL(top.url).origin);
  return {
    url: top.url,
    title: top.title,
    rows,
    omitted: contents.reduce((sum, { omitted }) => sum + omitted, cut),
    text: shorten(
      contents
        .map(({ text }) => text)
        .filter(Boolean)
        .join('\n'),
      MAX_SNAPSHOT_TEXT,
    ),
    modal: contents.find(({ modal }) => modal)?.modal,
    // While a form's response is pending, the old page does not show whether it was accepted.
    busy:
      top.busy ||
      tab.activity.isPending({ topOnly: true }) ||
      tab.activity.navigations.awaitsResponse(),
    isGlance: contents.some(({ isGlance }) => isGlance),
    isAssembling: tab.activity.isAssembling(),
    alerts: [...notices.map(({ text }) => text), ...tab.activity.rejections.messages()],
    notices,
    lang: top.lang,
    focused: shown
      .map(({ link, content }) => rowNumbers.numberOf(link, content.focused))
      .findLast(Boolean),
    canScroll: top.canScroll,
    canGoBack: top.historyLength > 1,
    links: top.links,
    heading: top.heading,
    hasDraft: contents.some(({ hasDraft }) => hasDraft),
    frames: contents.slice(1).map(({ url }) => url),
    digest: hash([top.url, ...contents.map(({ digest }) => digest)].join()),
  };
}

function mergeRows(
  parts: Part[],
  rowNumbers: RowNumbers,
  limit: number,
): { rows: ObservedRow[]; cut: number } {
  const all = parts
    .flatMap(({ link, content, path, inViewport }) =>
      content.rows.map((row, index) => ({
        link,
        row,
        path: [...path, content.orders[index] ?? 0],
        inViewport: inViewport && row.facts.inViewport,
        score: content.scores[index] ?? 0,
      })),
    )
    .sort((a, b) => comparePaths(a.path, b.path));
  const best = bestFirst(all, limit);
  const kept = new Set(best);
  const numbered = new Map(
    all
      .filter((each) => kept.has(each))
      .map((each, order) => [
        each,
        rowNumbers.enter(each.link, each.row, { order, inViewport: each.inViewport }),
      ]),
  );
  const rows = best.flatMap((each) => numbered.get(each) ?? []);
  return { rows: rows.map((row) => withFormAround(row, rows)), cut: all.length - best.length };
}

/** An editor that is the body of a frame belongs to the form which stands on both sides of that. */
function withFormAround(row: ObservedRow, rows: ObservedRow[]): ObservedRow {
  const formAt = (by: number) =>
    rows.find(({ facts }) => facts.order === row.facts.order + by)?.facts.form;
  const form = row.facts.tag === 'body' ? formAt(-1) : undefined;
  return form?.native && form.id === formAt(1)?.id
    ? { ...row, facts: { ...row.facts, form } }
    : row;
}

function comparePaths(a: number[], b: number[]): number {
  const at = a.findIndex((step, index) => step !== b[index]);
  return at < 0 ? 0 : (a[at] ?? 0) - (b[at] ?? 0);
}

/** A write to IndexedDB is an effect that only the debugger sees, and only for an origin that it is told. */
function trackDatabases(tab: DrivenTab, origin: string): void {
  if (tab.cdp.attached && !tab.cdp.trackedOrigins.has(origin)) {
    tab.cdp.trackedOrigins.add(origin);
    tab.cdp.send('Storage.trackIndexedDBForOrigin', { origin }).catch(() => {});
  }
  tab.origin = origin;
}

/** A page that a dialog has frozen, or Chrome's own error page. */
async function observeFromOutside(tab: DrivenTab): Promise<Observation> {
  const { url = '', title = '' } = await browser.tabs.get(tab.id);
  const { dialog, navigations } = tab.activity;
  const problem = navigations.failure
    ? `The page could not be loaded: ${navigations.failure.error}.`
    : 'Chrome keeps extensions out of this page.';
  const text = dialog?.message ?? problem;
  return {
    url,
    title,
    rows: [],
    omitted: 0,
    text,
    dialog,
    busy: false,
    alerts: dialog ? [] : [problem],
    canScroll: { up: false, down: false },
    canGoBack: !dialog,
    frames: [],
    digest: hash(url + text),
  };
}

export type FrameSnapshot = FrameResult<'snapshot'> & { rows: ObservedRow[] };

const lastReceived = new WeakMap<FrameLink, { serial: number; rows: ObservedRow[] }>();

/** The frame sends only the rows that have changed. Each of the others is the same object as before. */
async function askSnapshot(
  tab: DrivenTab,
  link: FrameLink,
  wanted: FrameArgs['snapshot'],
  signal: AbortSignal,
): Promise<FrameSnapshot> {
  const last = lastReceived.get(link);
  const snapshot = await tab.ask(link, 'snapshot', { ...wanted, since: last?.serial }, signal);
  const known = new Map([...(last?.rows ?? []), ...snapshot.changed].map((row) => [row.idx, row]));
  const rows = snapshot.ids.flatMap((id) => known.get(id) ?? []);
  lastReceived.set(link, { serial: snapshot.serial, rows });
  return { ...snapshot, rows };
}
