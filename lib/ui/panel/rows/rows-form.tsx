import { FileSpreadsheet, FlaskConical, Play, X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Tally } from '../../../protocol/batch';
import type { Client } from '../../../protocol/client';
import { toFailure } from '../../../protocol/errors';
import type { Flow } from '../../../protocol/flow';
import type { Result } from '../../../protocol/requests';
import type { UploadFile } from '../../../protocol/run';
import { describeTally } from '../../../wording/describe-batch';
import { rowsOf } from '../../../wording/problems/rows';
import { wordError } from '../../../wording/word-problem';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { toUpload } from '../to-upload';
import { ColumnChoices, type Sources } from './column-choices';
import { Rehearsal } from './rehearsal';
import type { Chosen } from './rows-chooser';
import { startBatch } from './start-batch';

const PACES = [
  { words: 'Three rows at a time, in any order', tabs: 3, delay_s: 0 },
  { words: 'One row after another', tabs: 1, delay_s: 0 },
  { words: '2 seconds between rows', tabs: 1, delay_s: 2 },
  { words: '10 seconds between rows', tabs: 1, delay_s: 10 },
  { words: 'A minute between rows', tabs: 1, delay_s: 60 },
];

interface Props {
  client: Client;
  flow: Flow;
  chosen: Chosen;
  onLeave(): void;
}

/** The whole table is checked again at each change, and nothing starts until it passes. */
export function RowsForm({ client, flow, chosen: { table, options, warning }, onLeave }: Props) {
  const { columns = {}, vars = {} } = options;
  const [sources, setSources] = useState<Sources>({ columns, vars, secrets: {} });
  const [{ tabs = 1, delay_s = 0 }, setPace] = useState<Chosen['options'] | (typeof PACES)[number]>(
    options,
  );
  const [as_is, setAsIs] = useState(options.as_is ?? false);
  const [files, setFiles] = useState<UploadFile[]>([]);
  const [check, setCheck] = useState<{ tally?: Tally; error?: string; isDoubt?: boolean }>({});
  const [rehearsal, setRehearsal] = useState<Result<'rehearse_rows'> | 'under way'>();
  const action = useAction();
  const params = { ...options, ...sources, flow: flow.id, table, tabs, delay_s, as_is, files };
  const toEnter = check.tally ? check.tally.left + check.tally.failed : 0;

  useEffect(() => {
    let isCurrent = true;
    const refused = (error: unknown) => ({
      error: wordError('pages', error),
      isDoubt: JSON.stringify(toFailure(error).problem ?? '').includes('args.file/doubtful-'),
    });
    setRehearsal(undefined);
    void client
      .call('check_rows', { ...params, files: [] })
      .then((tally) => ({ tally }), refused)
      .then((checked) => isCurrent && setCheck(checked));
    return () => {
      isCurrent = false;
    };
  }, [client, flow, sources, as_is]);

  async function rehearse(): Promise<void> {
    setRehearsal('under way');
    const rehearsing = client.call('rehearse_rows', params);
    setRehearsal(await rehearsing.catch(() => undefined));
    await rehearsing;
  }

  return (
    <>
      <div class="row chosen">
        <FileSpreadsheet />
        <strong class="clipped">{options.file_name}</strong>
        <span class="muted">{rowsOf(table.rows.length)}</span>
        <button type="button" class="plain last" aria-label="Choose other rows" onClick={onLeave}>
          <X />
        </button>
      </div>
      {warning && <p class="card warning">{warning}</p>}
      <ColumnChoices flow={flow} table={table} sources={sources} onChange={setSources} />
      {flow.steps.some(({ op }) => op === 'UPLOAD') && (
        <label class="field">
          <span class="label">The files that the rows name</span>
          <input
            type="file"
            multiple
            onChange={({ currentTarget }) =>
              Promise.all([...(currentTarget.files ?? [])].map(toUpload)).then(setFiles)
            }
          />
        </label>
      )}
      <ErrorNote message={check.error ?? action.error} />
      {(check.isDoubt || as_is) && (
        <label class="row tick">
          <input type="checkbox" checked={as_is} onChange={() => setAsIs(!as_is)} />
          Take the rows as they are
        </label>
      )}
      {check.tally && check.tally.left < check.tally.rows && (
        <p class="muted">{describeTally(check.tally)}. No row is entered twice.</p>
      )}
      <label class="row pace">
        Pace
        <select
          value={PACES.findIndex((pace) => pace.tabs === tabs && pace.delay_s === delay_s)}
          onChange={({ currentTarget }) => setPace(PACES[currentTarget.selectedIndex] ?? options)}
        >
          {PACES.map(({ words }, at) => (
            <option key={words} value={at}>
              {words}
            </option>
          ))}
        </select>
      </label>
      <div role="status" class="rehearsal">
        {rehearsal === 'under way' && <p class="muted">Rehearsing. Nothing will be sent.</p>}
        {typeof rehearsal === 'object' && <Rehearsal result={rehearsal} />}
      </div>
      <div class="row wrapping">
        <button
          type="button"
          class="primary"
          disabled={action.busy || toEnter === 0}
          onClick={() => action.start(() => startBatch(client, params).then(onLeave))}
        >
          <Play />
          {toEnter > 0 ? `Enter ${rowsOf(toEnter)}` : 'Enter the rows'}
        </button>
        <button
          type="button"
          disabled={action.busy || toEnter === 0}
          onClick={() => action.start(rehearse)}
        >
          <FlaskConical />
          Rehearse the first
        </button>
      </div>
    </>
  );
}
