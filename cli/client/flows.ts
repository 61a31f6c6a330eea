import type { Schedule } from '../../lib/protocol/batch';
import type { Flow, FlowSummary } from '../../lib/protocol/flow';
import type { Method, ParamsInput, Result } from '../../lib/protocol/requests';
import { readUploads } from '../read-upload';
import { followRows, type RowReport, type RowsHooks, summaryOf } from '../rows/follow-rows';
import { loadRows, type RowsSource } from '../rows/load-rows';
import { ResultsFile } from '../rows/results-file';
import type { BrowserLink } from './browser-link';

type Asked = Omit<ParamsInput<'run_rows'>, 'flow' | 'table' | 'file_name' | 'files' | 'caller'>;
/** The flags of `jevw flows run --rows`, in snake case. With no `out`, no file is written. */
export type RowsOptions = Asked & RowsSource & { out?: string; files?: string[] };
export type RowsResult = ReturnType<typeof summaryOf> & { results: RowReport[] };
export type Recorded = Result<'finish_recording'>;

/** What `jevw flows` and `jevw record` do. A flow is given by its id or its name. */
export class Flows {
  readonly #link: BrowserLink;

  constructor(link: BrowserLink) {
    this.#link = link;
  }

  async list(): Promise<FlowSummary[]> {
    return (await this.#call('flows', {})).flows;
  }

  show(flow: string): Promise<Flow> {
    return this.#call('flow', { id: flow });
  }

  /** Makes all of the edits, or none. */
  edit(flow: string, edits: ParamsInput<'edit_flow'>['edits']): Promise<Flow> {
    return this.#call('edit_flow', { id: flow, edits });
  }

  async remove(flow: string): Promise<void> {
    await this.#call('remove_flow', { id: flow });
  }

  /** Returns once the user has done the job and pressed Finish. */
  async record(start: ParamsInput<'record'>): Promise<Recorded> {
    await this.startRecording(start);
    return this.#call('await_recording', {});
  }

  async startRecording(start: ParamsInput<'record'>): Promise<void> {
    await this.#call('record', start);
  }

  finishRecording(options: { discard?: boolean } = {}): Promise<Recorded> {
    return this.#call('finish_recording', options);
  }

  /** A failed or unknown row does not throw: look at the counts. The same call again goes on. */
  runRows(flow: string, options: RowsOptions, hooks: RowsHooks = {}): Promise<RowsResult> {
    return this.#link.use(async (browser) => {
      const { out, rows } = options;
      const input = typeof rows === 'string' ? rows : undefined;
      const results = out === undefined ? undefined : new ResultsFile(out, input);
      const params = await paramsOf(browser, flow, options);
      const ended = await followRows(browser, params, { ...hooks, results });
      return { ...summaryOf(ended.status), results: ended.rows };
    });
  }

  /** Checks all rows, and takes the first as far as its first write. */
  rehearseRows(flow: string, options: RowsOptions): Promise<Result<'rehearse_rows'>> {
    return this.#link.use(async (browser) =>
      browser.call('rehearse_rows', await paramsOf(browser, flow, options)),
    );
  }

  /** Says which unknown lines of the latest batch are on the site, and which may be entered again. */
  async settleRows(flow: string, lines: { entered?: number[]; missing?: number[] }): Promise<void> {
    await this.#call('settle_rows', { ...lines, flow });
  }

  async forgetRows(flow: string): Promise<number> {
    return (await this.#call('forget_rows', { flow })).forgotten;
  }

  schedule(flow: string, when: Omit<ParamsInput<'schedule'>, 'flow'>): Promise<Schedule> {
    return this.#call('schedule', { ...when, flow });
  }

  async unschedule(flow: string): Promise<void> {
    await this.#call('unschedule', { flow });
  }

  async schedules(): Promise<Schedule[]> {
    return (await this.#call('schedules', {})).schedules;
  }

  #call<M extends Method>(method: M, params: ParamsInput<M>): Promise<Result<M>> {
    return this.#link.use((browser) => browser.call(method, params));
  }
}

async function paramsOf(
  browser: Parameters<typeof loadRows>[0],
  flow: string,
  options: RowsOptions,
): Promise<ParamsInput<'run_rows'>> {
  const { rows: _, files = [], ...asked } = options;
  const loaded = await loadRows(browser, flow, options);
  return { ...asked, ...loaded, flow, files: readUploads(files), caller: {} };
}
