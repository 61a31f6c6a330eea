import type { Extraction, RecordBatch } from '../../lib/protocol/extraction';
import type { Op } from '../../lib/protocol/ops';
import type { ActResult, Method, ParamsInput, Result } from '../../lib/protocol/requests';
import type { TabChoice } from '../../lib/protocol/run';
import type { Reading, Snapshot } from '../../lib/protocol/snapshot';
import { RecordsFile } from '../extract/records-file';
import { streamRecords } from '../extract/stream-records';
import { readUpload } from '../read-upload';
import type { BrowserLink } from './browser-link';

export interface StepOptions {
  /** Has the session take over this tab of the user's. */
  tab?: TabChoice;
  signal?: AbortSignal;
}

export interface OpenOptions extends StepOptions {
  /** Nothing that writes leaves the tab. */
  read_only?: boolean;
}

export interface ActOptions extends OpenOptions {
  /** The text, option, key, path or row that the operation needs. */
  value?: string;
  /** Approves an irreversible act. */
  yes?: boolean;
}

export interface ExtractOptions extends StepOptions {
  /** Loads this first. */
  url?: string;
  /** Picks and names the columns, each as `name` or `name=column`. */
  fields?: string[];
  /** Another of the result's `lists`. */
  list?: number;
  all_pages?: boolean;
  max_pages?: number;
  pace_ms?: number;
  /** A .csv, .xlsx, .jsonl or .json file, which gets the rows in place of the result. */
  out?: string;
  /** Gets each page's rows as they are read. */
  on_rows?(batch: RecordBatch): void;
}

/** Single steps in one session's tab. They pass the same gates, and leave the same receipts, as a run. */
export class Page {
  readonly session: string;
  readonly #link: BrowserLink;

  constructor(link: BrowserLink, session: string) {
    this.#link = link;
    this.session = session;
  }

  open(url: string, options: OpenOptions = {}): Promise<Snapshot> {
    return this.#call('open', { ...options, url });
  }

  snapshot(options: StepOptions & { all?: boolean; find?: string } = {}): Promise<Snapshot> {
    return this.#call('snapshot', options);
  }

  /** An act that is refused, or has no effect, does not throw: look at `ok`. */
  async act(op: Op, target?: number, options: ActOptions = {}): Promise<ActResult> {
    const file = op === 'UPLOAD' ? readUpload(options.value ?? '') : undefined;
    return this.#call('act', { ...options, op, target, file });
  }

  read(
    options: StepOptions & { tables?: boolean; whole?: boolean; page?: number } = {},
  ): Promise<Reading> {
    return this.#call('read', options);
  }

  /** One that is cut off or cancelled after some records returns those: look at `complete`. */
  extract({ out, on_rows, signal, ...options }: ExtractOptions = {}): Promise<Extraction> {
    const params = { ...options, session: this.session };
    return this.#link.use((browser) => {
      const file = out === undefined ? undefined : new RecordsFile(out);
      return streamRecords(browser, params, { file, onBatch: on_rows });
    }, signal);
  }

  async screenshot(options: StepOptions & { format?: 'png' | 'jpeg' } = {}): Promise<Uint8Array> {
    return Buffer.from((await this.#call('screenshot', options)).base64, 'base64');
  }

  /** False for a tab of the user's, which is let go and stays open. */
  async close(): Promise<boolean> {
    return (await this.#call('close', {})).closed;
  }

  #call<M extends Method>(method: M, given: ParamsInput<M> & StepOptions): Promise<Result<M>> {
    const params = { ...given, session: this.session, signal: undefined };
    return this.#link.step((browser) => browser.call(method, params), given.signal);
  }
}
