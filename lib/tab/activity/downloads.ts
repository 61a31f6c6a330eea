import { type Browser, browser } from 'wxt/browser';
import type { Rung } from '../../protocol/row';
import type { Download } from '../../protocol/snapshot';
import type { DrivenTab } from '../driven-tab';
import { listen } from '../listen';
import { Waiter } from '../waiter';

type DownloadItem = Browser.downloads.DownloadItem;

/** A page may prepare a file for this long after the click that asked for it. */
const LATEST_START_MS = 30_000;
const BEGIN_MS = 2000;
const FINISH_MS = 60_000;
/** A file that has no name by then is waiting for the user: a Save As box, or a warning. */
const NAMING_MS = 3000;

/** The downloads of one session. Chrome does not say which tab one came from, so its address does. */
export class Downloads {
  static readonly #all = new Set<Downloads>();
  static #lastAwarded: number | undefined;
  /** After a tab's first download, Chrome lets only real input start another without asking. */
  lowestRung: Rung = 1;
  readonly #tabs: () => readonly DrivenTab[];
  readonly #waiter = new Waiter();
  readonly #unreported = new Map<number, number>();
  #expectedUntil = 0;

  constructor(tabs: () => readonly DrivenTab[], lifetime: AbortSignal) {
    this.#tabs = tabs;
    Downloads.#all.add(this);
    lifetime.addEventListener('abort', () => Downloads.#all.delete(this));
    listen(browser.downloads.onCreated, lifetime, (item) => Downloads.#award(item));
    listen(browser.downloads.onChanged, lifetime, this.#waiter.notify);
  }

  expect(): void {
    this.#expectedUntil = performance.now() + LATEST_START_MS;
  }

  /** Waits for those under way, within bounds, and returns the files completed since the last call. */
  async take(signal: AbortSignal): Promise<Download[]> {
    const begun = () => this.#tabs().map(({ activity }) => activity.begunDownloads);
    await this.#waiter.until(() => begun().every((urls) => urls.size === 0), BEGIN_MS, signal);
    for (const urls of begun()) {
      urls.clear();
    }
    const completed: Download[] = [];
    for (const [id, since] of this.#unreported) {
      const item = await this.#outcome(id, since, signal);
      if (item?.state !== 'in_progress') {
        this.#unreported.delete(id);
      }
      if (item?.state === 'complete') {
        completed.push({ path: item.filename, url: item.url.slice(0, 2000), bytes: item.fileSize });
      }
    }
    return completed;
  }

  async #outcome(id: number, since: number, signal: AbortSignal) {
    for (;;) {
      const [item] = await browser.downloads.search({ id });
      const isHeld = item?.filename === '' || !/^(safe|accepted)$/.test(item?.danger ?? '');
      const waited = performance.now() - since;
      if (item?.state !== 'in_progress' || waited > (isHeld ? NAMING_MS : FINISH_MS)) {
        return item;
      }
      await this.#waiter.next(100, signal);
    }
  }

  /**
   * Every session is told of every download. The first one told assigns it to the session with the
   * best claim.
   */
  static #award(item: DownloadItem): void {
    if (item.id === Downloads.#lastAwarded) {
      return;
    }
    Downloads.#lastAwarded = item.id;
    const [best] = [...Downloads.#all]
      .filter((session) => performance.now() <= session.#expectedUntil)
      .flatMap((session) =>
        session.#tabs().map((tab) => ({ session, tab, claim: claimOf(tab, item) })),
      )
      .filter(({ claim }) => claim > 0)
      .sort((a, b) => b.claim - a.claim);
    if (best) {
      best.session.#receive(best.tab, item);
    }
  }

  #receive({ activity }: DrivenTab, { id, url, finalUrl }: DownloadItem): void {
    // One request accounts for only one download.
    for (const address of [url, finalUrl]) {
      activity.begunDownloads.delete(address);
      activity.recentUrls.delete(address);
    }
    activity.caused('download');
    this.lowestRung = 3;
    this.#unreported.set(id, performance.now());
    this.#waiter.notify();
  }
}

/**
 * A download reported by the tab's debugger ranks highest, then the latest request for its address.
 * 0 is no claim.
 */
function claimOf(
  { activity, cdp, origin }: DrivenTab,
  { url, finalUrl, referrer }: DownloadItem,
): number {
  const addresses = [url, finalUrl];
  if (addresses.some((address) => activity.begunDownloads.has(address))) {
    return Number.MAX_SAFE_INTEGER;
  }
  const isMadeByPage =
    !cdp.attached &&
    (url.startsWith(`blob:${origin}/`) || (url.startsWith('data:') && referrer === ''));
  return Math.max(
    Number(isMadeByPage),
    ...addresses.map((address) => activity.recentUrls.get(address) ?? 0),
  );
}
