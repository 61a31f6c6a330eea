import { CircleAlert, CircleCheck, CirclePause, Download, Play } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { reasonOf, resultLines, resultsName } from '../../../batch/results';
import { inputsOf } from '../../../flows/inputs';
import { type BatchStatus, rowsSession } from '../../../protocol/batch';
import type { Client } from '../../../protocol/client';
import type { Flow } from '../../../protocol/flow';
import { describeTally } from '../../../wording/describe-batch';
import { rowsOf } from '../../../wording/problems/rows';
import { ErrorNote } from '../../error-note';
import { saveFile } from '../../save-file';
import { useAction } from '../../use-action';
import type { Chosen } from './rows-chooser';
import { startBatch } from './start-batch';
import { TallyBar } from './tally-bar';

interface Props {
  client: Client;
  flow: Flow;
  batch: BatchStatus;
  /** The rows need something that was not stored. */
  onChoose(chosen: Chosen): void;
}

export function BatchEnding({ client, flow, batch: { file, tally, stopped_by }, onChoose }: Props) {
  const action = useAction();
  const [isForgetting, setForgetting] = useState(false);
  const { id } = flow;
  const isWhole = tally.done + tally.skipped === tally.rows;
  const Icon = isWhole ? CircleCheck : tally.left > 0 ? CirclePause : CircleAlert;
  const waitsAtTab = /^(?:site\.|run\.needs-user)/.test(stopped_by?.error_code ?? '');
  const session = rowsSession(id);

  async function goOn(): Promise<void> {
    const { table, options: kept } = await client.call('batch_table', { flow: id });
    const options = { ...kept, limit: undefined };
    if (inputsOf(flow).secrets.length > 0 || flow.steps.some(({ op }) => op === 'UPLOAD')) {
      return onChoose({ table, options });
    }
    await startBatch(client, { ...options, flow: id, table });
  }

  async function save(): Promise<void> {
    const { table, outcomes } = await client.call('batch_table', { flow: id });
    const { sheetFormatOf, writeTable } = await import('../../../sheet/write-table');
    const name = resultsName(file);
    const lines = resultLines(table, outcomes, 'pages');
    saveFile(new Blob([await writeTable(lines, sheetFormatOf(name) ?? 'csv')]), name);
  }

  const button = (work: () => Promise<unknown>) =>
    ({ type: 'button', disabled: action.busy, onClick: () => action.start(work) }) as const;
  return (
    <div class={`card batch ${isWhole ? 'good' : 'neutral'}`}>
      <div class="row">
        <Icon />
        <strong class="clipped">{file}</strong>
        <span class="last count">{rowsOf(tally.rows)}</span>
      </div>
      <TallyBar tally={tally} />
      <p role="status">
        {describeTally(tally)}. {tally.left > 0 && reasonOf({ failure: stopped_by }, 'pages')}
      </p>
      <div class="row wrapping">
        {tally.left > 0 && (
          <button {...button(goOn)} class="primary active">
            <Play />
            Go on
          </button>
        )}
        {tally.left === 0 && tally.failed > 0 && (
          <button {...button(goOn)}>Try the failed again</button>
        )}
        {waitsAtTab && (
          <button {...button(() => client.call('show_tab', { run_id: '', session }))}>
            Show the tab
          </button>
        )}
        <button {...button(save)}>
          <Download />
          Save the results
        </button>
        {!isForgetting && (
          <button type="button" class="link" onClick={() => setForgetting(true)}>
            Start over…
          </button>
        )}
      </div>
      {isForgetting && (
        <div class="row wrapping">
          <p>
            Forget every row that this flow has entered? Any could then be entered a second time.
          </p>
          <button {...button(() => client.call('forget_rows', { flow: id }))} class="primary bad">
            Forget them
          </button>
          <button type="button" onClick={() => setForgetting(false)}>
            Keep them
          </button>
        </div>
      )}
      <ErrorNote message={action.error} />
    </div>
  );
}
