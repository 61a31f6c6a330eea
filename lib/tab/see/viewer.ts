import { browser } from 'wxt/browser';
import type { ObservedRow } from '../../protocol/row';
import type { OwnTab } from '../../protocol/snapshot';
import type { DrivenTab } from '../driven-tab';
import type { TabStack } from '../tab-stack';
import { drawMarks } from './marks';
import { type FindSecrets, printToPdf, type Shot, screenshot } from './picture';
import type { RowNumbers } from './row-numbers';
import { SessionLog } from './session-log';
import { findSpot, type Spot } from './spot';

type InTab = <T>(reading: (tab: DrivenTab) => Promise<T>, signal: AbortSignal) => Promise<T>;

/** What a session shows of itself besides rows and text: pictures, logs and its tabs. */
export class Viewer {
  readonly log: SessionLog;
  /** What the next CLICK_AT lands on. */
  spot: Spot | undefined;
  readonly #stack: TabStack;
  readonly #rows: RowNumbers;
  readonly #inTab: InTab;

  constructor(stack: TabStack, rows: RowNumbers, inTab: InTab) {
    this.log = new SessionLog(stack);
    this.#stack = stack;
    this.#rows = rows;
    this.#inTab = inTab;
  }

  screenshot({ rows, ...shot }: Shot & { rows?: ObservedRow[] }, signal: AbortSignal) {
    return this.#inTab(async (tab) => {
      const base64 = await screenshot(tab, shot, signal);
      return rows ? drawMarks(tab, this.#rows, { ...shot, base64, rows }, signal) : base64;
    }, signal);
  }

  pdf(findSecrets: FindSecrets, signal: AbortSignal): Promise<string> {
    return this.#inTab((tab) => printToPdf(tab, findSecrets, signal), signal);
  }

  /** Returns the row to judge a click at this point by. */
  async pointAt(value: string, signal: AbortSignal): Promise<ObservedRow> {
    this.spot = await this.#inTab((tab) => findSpot(tab, this.#rows, value, signal), signal);
    return this.spot.row;
  }

  /** In the order in which they were opened. Nothing for a session with one tab. */
  async tabs(): Promise<OwnTab[] | undefined> {
    const ids = this.#stack.tabs.map(({ id }) => id);
    if (ids.length < 2) {
      return undefined;
    }
    const describe = async (id: number) => {
      const { url = '', title = '' } = await browser.tabs.get(id);
      return [{ id, url, title, current: id === ids.at(-1) }];
    };
    const sorted = ids.toSorted((a, b) => a - b);
    return (await Promise.all(sorted.map((id) => describe(id).catch(() => [])))).flat();
  }
}
