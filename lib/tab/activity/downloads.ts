import { type Browser, browser } from 'wxt/browser';
import type { Rung } from '../../protocol/row';
import type { Download } from '../../protocol/snapshot';
import type { DrivenTab } from '../driven-tab';
import { listen } from '../listen';
import { Pulse } from '../pulse';

/** A page may prepare a file for this long after the click that asked for it. */
const LATEST_START_MS = 30_000;
const BEGIN_MS = 2000;
const FINISH_MS = 60_000;
/** A file that has no name by then is waiting for the user: a Save As box, or a warning. */
const NAMING_MS = 3000;

/** The downloads of one session. Chrome does not say which tab one came from, so its address does. */
export class Downloads {
  /** After a tab's first download, Chrome lets only real input start another without asking. */
  lowestRung: Rung = 1;
  readonly #tabs: () => readonly DrivenTab[];
  readonly #pulse = new Pulse();
  readonly #unreported = new Map<number, number>();
  #expectedUntil = 0;

  constructor(tabs: () => readonly DrivenTab[], lifetime: AbortSignal) {
    this.#tabs = tabs;
    listen(browser.downloads.onCreated, lifetime, (item) => this.#onCreated(item));
    listen(browser.downloads.onChanged, lifetime, this.#pulse.beat);
  }

  expect(): void {
    this.#expectedUntil = performance.now() + LATEST_START_MS;
  }

  /** Waits for those under way, within bounds, and returns the files completed since the last call. */
  async take(signal: AbortSignal): Promise<Download[]> {
    const begun = () => this.#tabs().map(({ activity }) => activity.begunDownloads);
    await this.#pulse.until(() => begun().every((urls) => urls.size === 0), BEGIN_MS, signal);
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
      await this.#pulse.next(100, signal);
    }
  }

  #onCreated({ id, url, finalUrl, referrer }: Browser.downloads.DownloadItem): void {
    const isMadeByPage = (tab: DrivenTab) =>
      !tab.cdp.attached &&
      (url.startsWith(`blob:${tab.origin}/`) || (url.startsWith('data:') && referrer === ''));
    const owner = this.#tabs().find(
      (tab) =>
        [url, finalUrl].some(
          (each) => tab.activity.begunDownloads.has(each) || tab.activity.recentUrls.has(each),
        ) || isMadeByPage(tab),
    );
    if (!owner || performance.now() > this.#expectedUntil) {
      return;
    }
    owner.activity.begunDownloads.delete(url);
    owner.activity.begunDownloads.delete(finalUrl);
    owner.activity.caused('download');
    this.lowestRung = 3;
    this.#unreported.set(id, performance.now());
    this.#pulse.beat();
  }
}
