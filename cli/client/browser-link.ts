import { LAUNCHED } from '../../host/browser-records';
import { connect } from '../../host/connect';
import type { Connection } from '../../host/connection';
import { jevwHome } from '../../host/home';
import type { LaunchedBrowser } from '../../host/launch/launch-browser';
import { hangUp } from './follow-run';

export interface BrowserOptions {
  /** Which browser, when several are connected. */
  browser?: string;
  /** Runs a separate browser until `close`. */
  launch?: boolean;
  headless?: boolean;
  /** In place of `JEVW_HOME`. */
  home?: string;
}

/** Each call has a connection of its own, so that cancelling one, or a restart between two, harms no other. */
export class BrowserLink {
  readonly #options: BrowserOptions;
  #launched: Promise<LaunchedBrowser> | undefined;

  constructor(options: BrowserOptions) {
    this.#options = options;
  }

  /** @internal Left out of the published types, which then need no `@types/node`. */
  async use<T>(work: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const connection = await this.#connect();
    const cancel = () => hangUp(connection);
    signal?.addEventListener('abort', cancel);
    try {
      signal?.throwIfAborted();
      return await work(connection);
    } finally {
      signal?.removeEventListener('abort', cancel);
      connection.close();
    }
  }

  async close(): Promise<void> {
    const launched = await this.#launched?.catch(() => undefined);
    this.#launched = undefined;
    await launched?.release();
  }

  async #connect(): Promise<Connection> {
    const { browser, launch, headless = false, home = jevwHome() } = this.#options;
    if (!launch) {
      return connect(home, browser);
    }
    this.#launched ??= import('../../host/launch/launch-browser').then(({ launchBrowser }) =>
      launchBrowser(home, { headless, want: 'borrow' }),
    );
    try {
      await this.#launched;
      return await connect(home, LAUNCHED);
    } catch (error) {
      // The user may have closed it; the next call starts it again.
      await this.close();
      throw error;
    }
  }
}
