import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { jevwHome, privateFolder } from '../../host/home';
import { poll } from '../../host/poll';
import { JevwError } from '../../lib/protocol/errors';
import { lock, type Unlock } from '../../perplexity/node/files/lock';
import { isRecord } from '../../perplexity/node/files/read-json';
import { type Site, siteClient } from '../../perplexity/protocol';
import { note } from '../output/streams';
import { connectOrLaunch } from '../with-browser';
import type { SiteFlags } from './flags';
import { warn } from './output';

const TURN_PATIENCE_MS = 30 * 60_000;
const BUSY_PATIENCE_MS = 15_000;
const SCREENSHOT_TIMEOUT_MS = 10_000;

/** Waits for whoever is using `path`, and gives the function that lets go of it. */
export function waitTurn(path: string): Promise<Unlock> {
  const onWait = () => warn('Waiting for another command, which is using the same tab.');
  return lock(path, { patienceMs: TURN_PATIENCE_MS, onWait });
}

/** One session's tab. The browser is reached when it is first needed. */
export class SiteTab {
  readonly site: Site;
  readonly session: string;
  readonly #flags: SiteFlags;
  #browser: ReturnType<typeof connectOrLaunch> | undefined;
  #unlock: Unlock | undefined;

  constructor(flags: SiteFlags, session: string) {
    this.#flags = flags;
    this.session = session;
    const request = async (method: string, params: unknown) => {
      const { connection } = await this.#connectOrLaunch();
      if (flags.verbose) {
        note(`${new Date().toISOString()} ${session}: ${method}`, 'dim');
      }
      // The worker refuses a call, doing nothing, while a `status` or a dead caller's call is still
      // ending.
      const patience = AbortSignal.timeout(this.#unlock ? BUSY_PATIENCE_MS : 0);
      return poll(async () => {
        const reply = await connection.request(method, params);
        const isBusy = isRecord(reply) && reply.error_code === 'session.busy';
        return isBusy && !patience.aborted ? undefined : reply;
      }, patience);
    };
    this.site = siteClient({ request }, { session, base_url: flags.baseUrl });
  }

  /** Keeps every other command out of this tab until `close`. */
  async reserve(): Promise<void> {
    const name = createHash('sha256').update(this.session).digest('hex').slice(0, 16);
    this.#unlock = await waitTurn(join(privateFolder(jevwHome(), 'locks'), name));
  }

  async keepAwake(): Promise<void> {
    await (await this.#connectOrLaunch()).connection.call('keep_awake', {});
  }

  /** Undefined when there is no browser, no tab, or no picture in time. */
  async screenshot(): Promise<string | undefined> {
    const timer = setTimeout(() => this.hangUp(), SCREENSHOT_TIMEOUT_MS);
    const shot = await this.#browser
      ?.then(({ connection }) => connection.call('screenshot', { session: this.session }))
      .catch(() => undefined);
    clearTimeout(timer);
    return shot?.base64;
  }

  /** Fails the call in flight, and the worker stops working on it. */
  hangUp(): void {
    this.#browser?.then(
      ({ connection }) => {
        connection.fail(new JevwError('browser.disconnected', 'The command was interrupted.'));
        connection.close();
      },
      () => {},
    );
  }

  async close(): Promise<void> {
    await (await this.#browser?.catch(() => undefined))?.release();
    await this.#unlock?.();
  }

  #connectOrLaunch() {
    this.#browser ??= connectOrLaunch(this.#flags);
    return this.#browser;
  }
}

export async function withTab<T>(
  flags: SiteFlags,
  session: string,
  work: (tab: SiteTab) => Promise<T>,
) {
  const tab = new SiteTab(flags, session);
  try {
    return await work(tab);
  } finally {
    await tab.close();
  }
}
