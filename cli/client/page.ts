import type { Extraction, RecordBatch } from '../../lib/protocol/extraction';
import type { Op } from '../../lib/protocol/ops';
import type {
  ActResult,
  Method,
  ParamsInput,
  Result,
  StepsResult,
} from '../../lib/protocol/requests';
import type { TabChoice } from '../../lib/protocol/run';
import type { Reading, Snapshot, SnapshotDiff, TabInfo } from '../../lib/protocol/snapshot';
import { RecordsFile } from '../extract/records-file';
import { streamRecords } from '../extract/stream-records';
import { readUpload } from '../read-upload';
import type { BrowserLink } from './browser-link';
import { prepareSteps, type Step } from './listed-steps';

export interface StepOptions {
  /** Has the session take over this tab of the user's. */
  tab?: TabChoice;
  signal?: AbortSignal;
}

export interface OpenOptions extends StepOptions {
  /** Nothing that writes leaves the tab. */
  read_only?: boolean;
  /** Each link's row has its `href`. */
  links?: boolean;
}

export interface ActOptions extends OpenOptions {
  /** The text, option, key, path or row that the operation needs. */
  value?: string;
  /** Approves an irreversible act. */
  yes?: boolean;
  /** The last reply's `approval.id`, once a person has agreed. It approves that one act. */
  approval?: string;
}

export interface WaitOptions extends StepOptions {
  text?: string;
  gone?: string;
  url_part?: string;
  timeout_s?: number;
}

/** With `diff`, only what differs from the session's last snapshot. */
type Shown<Diff extends boolean> = Diff extends true ? SnapshotDiff : Snapshot;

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

  open(url: string, options: OpenOptions = {}): Promise<Snapshot & { run_id?: string }> {
    return this.#call('open', { ...options, url });
  }

  snapshot<Diff extends boolean = false>(
    options: StepOptions & { all?: boolean; find?: string; links?: boolean; diff?: Diff } = {},
  ): Promise<Shown<Diff>> {
    return this.#call('snapshot', options) as Promise<Shown<Diff>>;
  }

  /** An act that is refused, or has no effect, does not throw: look at `ok`. */
  async act<Diff extends boolean = false>(
    op: Op,
    target?: number,
    options: ActOptions & { diff?: Diff } = {},
  ): Promise<ActResult<Shown<Diff>>> {
    const file = op === 'UPLOAD' ? readUpload(options.value ?? '') : undefined;
    return (await this.#call('act', { ...options, op, target, file })) as ActResult<Shown<Diff>>;
  }

  /** Several acts in one request, which stops at the first that fails: look at `ok`. */
  async steps<Diff extends boolean = false>(
    steps: Step[],
    options: Omit<ActOptions, 'value'> & { diff?: Diff; max_wall_s?: number } = {},
  ): Promise<StepsResult<Shown<Diff>>> {
    const params = { ...options, ...(await prepareSteps(steps)) };
    return (await this.#call('steps', params)) as StepsResult<Shown<Diff>>;
  }

  /** Throws `page.wait-timeout` unless all that is given comes to hold. */
  wait(options: WaitOptions): Promise<Result<'wait'>> {
    return this.#call('wait', options);
  }

  logs(options: StepOptions = {}): Promise<Result<'logs'>> {
    return this.#call('logs', options);
  }

  /** The session's own. SWITCH_TAB takes an id. */
  async tabs(): Promise<TabInfo[]> {
    return (await this.#call('tabs', {})).tabs;
  }

  read(
    options: StepOptions & {
      tables?: boolean;
      whole?: boolean;
      page?: number;
      part_size?: number;
    } = {},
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

  async screenshot(
    options: StepOptions & { format?: 'png' | 'jpeg'; marks?: boolean } = {},
  ): Promise<Uint8Array> {
    return Buffer.from((await this.#call('screenshot', options)).base64, 'base64');
  }

  async pdf(options: StepOptions = {}): Promise<Uint8Array> {
    return Buffer.from((await this.#call('pdf', options)).base64, 'base64');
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
