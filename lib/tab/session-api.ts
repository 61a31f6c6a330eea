import type { JevwError } from '../protocol/errors';
import type { SiteWall } from '../protocol/frame';
import type { PageDriver } from '../protocol/page-driver';
import type { TabChoice } from '../protocol/run';
import type { SiteRules } from '../protocol/sites';
import type { Observation, Reading, TabInfo } from '../protocol/snapshot';
import type { Unsent } from '../protocol/writes';
import type { PageControls } from './page-controls';
import type { Turn } from './run-queue';
import type { RowNumbers } from './see/row-numbers';
import type { Viewer } from './see/viewer';

export interface Query {
  reader: string;
  args: unknown;
  /** The reader waits for frames, of which a hidden tab otherwise draws one a second. */
  draws?: boolean;
}

/** A named tab that we drive. */
export interface Session extends PageDriver {
  readonly name: string;
  /** The user's own, which every policy in this session must hold. */
  readonly pauseWords: string[];
  readonly rules: SiteRules;
  readonly rows: Pick<RowNumbers, 'find' | 'isAsSaved' | 'skip'>;
  readonly controls: Pick<PageControls, 'during' | 'setAsking' | 'outline' | 'pick'>;
  readonly viewer: Viewer;
  url(): Promise<string>;
  isIncognito(): Promise<boolean>;
  /** Loads the address and settles. Throws `page.unreachable`, or `gate.site` for a barred redirect. */
  open(url: string, signal: AbortSignal, how?: { isReadOnly: boolean }): Promise<void>;
  /** The writes that were dropped after their act had been answered for, since the last call. */
  takeDropped(): Unsent[];
  /** For a request that an application makes itself, in place of an act. */
  whileRequesting<T>(request: () => Promise<T>): Promise<T>;
  /** The tab is blank, has crashed or was discarded. */
  isLost(): Promise<boolean>;
  /** A script keeps the page from answering. It never fails, and takes half a second at most. */
  isHung(): Promise<boolean>;
  /** Waits for a load that began while nobody was watching the tab. */
  rejoin(signal: AbortSignal): Promise<void>;
  /** For the length of this use, hears that the tab was closed, crashed or taken over, say. */
  onDisruption(listener: (disruption: JevwError) => void): void;
  /** For the length of this use, hears that a browser dialog has opened or closed. */
  onDialog(listener: () => void): void;
  /** The latest observation, if there has been one. */
  lastObservation(): Observation | undefined;
  read(
    options: { tables: boolean; whole?: boolean; page: number; partSize?: number },
    signal: AbortSignal,
  ): Promise<Reading>;
  /** What the site's predicate says that only the user can get past. */
  wall(signal: AbortSignal): Promise<SiteWall | undefined>;
  /** Calls one of the predicate's readers. Undefined if the page was replaced meanwhile. */
  consult(query: Query, signal: AbortSignal): Promise<unknown>;
}

export interface SessionRequest {
  name: string;
  /** Take over this tab of the user's. */
  tab?: TabChoice;
  /** Make a tab if the session has none; otherwise that is `session.none`. */
  create?: boolean;
  /** A predicate's name or `none`; left out, each page chooses by its address. */
  site?: string;
  /**
   * For the length of this use, pages and frames of any other host do not load in the tab, nor in
   * tabs that it opens; an act that leads to one fails with `gate.site`. Subdomains are included.
   */
  allowSites?: string[];
  /** A site that these bar is not loaded, read or acted on: that is `gate.site` too. */
  rules?: SiteRules;
  pauseWords?: string[];
  /** A run waits for its turn, holding its name. A single step does not. */
  turn?: Turn;
}

export interface Sessions {
  /** Lends the session to `work`, alone: a second user of its name or its tab gets `session.busy`. */
  use<T>(request: SessionRequest, work: (session: Session) => Promise<T>): Promise<T>;
  /**
   * Marks the session's run as ended. Unless it is used again, its tabs close once it is among the
   * oldest.
   */
  retire(name: string): void;
  /** True when a tab of ours was closed; a tab of the user's is only let go. */
  close(name: string): Promise<boolean>;
  /** Shows the user the session's tab. Only ever at their own request. */
  bringToFront(name: string): Promise<void>;
  listTabs(): Promise<TabInfo[]>;
}
