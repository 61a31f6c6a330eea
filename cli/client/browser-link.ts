import { LAUNCHED, listSocketFiles } from '../../host/browser-records';
import { connect } from '../../host/connect';
import type { Connection } from '../../host/connection';
import { jevwHome } from '../../host/home';
import type { LaunchedBrowser } from '../../host/launch/launch-browser';
import { hangUp } from './follow-run';
import { SpareConnection } from './spare-connection';

export interface BrowserOptions {
  /** Which browser, when several are connected. */
  browser?: string;
  /** Runs a separate browser until `close`. */
  launch?: boolean;
  headless?: boolean;
  /** In place of `JEVW_HOME`. */
  home?: string;
}

/** No two calls have one connection at the same time, so that cancelling one harms no other. */
export class BrowserLink {
  readonly #options: BrowserOptions;
  #launched: Promise<LaunchedBrowser> | undefined;
  readonly #spare = new SpareConnection();

  constructor(options: BrowserOptions) {
    this.#options = options;
  }

  /** @internal Left out of the published types, which then need no `@types/node`. */
  async use<T>(work: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    const connection = await this.#connect();
    return cancellable(connection, work, signal).finally(() => connection.close());
  }

  /** @internal As `use`, but leaves its connection to the next step, unless a browser comes or goes. */
  async step<T>(work: (connection: Connection) => Promise<T>, signal?: AbortSignal): Promise<T> {
    // A profile can be renamed at any time, and only the browser knows.
    if ((this.#options.browser ?? LAUNCHED) !== LAUNCHED) {
      return this.use(work, signal);
    }
    const browsers = listSocketFiles(this.#home).join();
    const connection = this.#spare.take(browsers) ?? (await this.#connect());
    try {
      const result = await cancellable(connection, work, signal);
      this.#spare.keep(connection, browsers);
      return result;
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  async close(): Promise<void> {
    this.#spare.drop();
    const launched = await this.#launched?.catch(() => undefined);
    this.#launched = undefined;
    await launched?.release();
  }

  get #home(): string {
    return this.#options.home ?? jevwHome();
  }

  async #connect(): Promise<Connection> {
    const { browser, launch, headless = false } = this.#options;
    const home = this.#home;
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

async function cancellable<T>(
  connection: Connection,
  work: (connection: Connection) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const cancel = () => hangUp(connection);
  signal?.addEventListener('abort', cancel);
  try {
    signal?.throwIfAborted();
    return await work(connection);
  } finally {
    signal?.removeEventListener('abort', cancel);
  }
}
