import './rows.css';
import { Hand, LoaderCircle, Pause } from 'lucide-preact';
import type { BatchStatus } from '../../../protocol/batch';
import type { Client } from '../../../protocol/client';
import { describeTally } from '../../../wording/describe-batch';
import { rowsOf } from '../../../wording/problems/rows';
import { duration } from '../../../wording/progress-line';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { TallyBar } from './tally-bar';
import { useLive } from './use-live';

/** Every batch that runs, so that its Pause and its question are in reach from any view. */
export function RunningBatches({ client }: { client: Client }) {
  const running = useLive(['batches'], () => client.call('batches', {}), [client]);
  return (
    <>
      {running?.batches.map((batch) => (
        <BatchProgress key={batch.flow} client={client} batch={batch} title={batch.name} />
      ))}
    </>
  );
}

interface Props {
  client: Client;
  batch: BatchStatus;
  title?: string;
}

export function BatchProgress({ client, batch, title = batch.file }: Props) {
  const { flow, tally, phase, approval, line, to_go = 0, ms_each } = batch;
  const action = useAction();
  const answer = (proceed: boolean) =>
    action.start(() => client.call('approve_rows', { flow, id: approval?.id ?? '', proceed }));
  const timeLeft = ms_each === undefined ? '' : `, about ${duration(ms_each * to_go)} left`;
  return (
    <div class={`card batch ${approval ? 'warning' : 'active'}`}>
      <div class="row">
        {approval ? <Hand /> : <LoaderCircle class="spinning" />}
        <strong class="clipped">{title}</strong>
        <span class="last count">
          {tally.rows - tally.left} of {tally.rows}
        </span>
      </div>
      <TallyBar tally={tally} />
      {approval ? (
        <>
          <p role="alert">
            {approval.act} <strong>This is for {rowsOf(approval.rows)}.</strong>
          </p>
          <div class="row wrapping">
            <button type="button" class="primary" onClick={() => answer(true)}>
              Approve for {rowsOf(approval.rows)}
            </button>
            <button type="button" onClick={() => answer(false)}>
              Do not
            </button>
          </div>
        </>
      ) : (
        <div class="row spread">
          <p>
            {describeTally(tally)}
            <span class="muted clipped">
              {phase === 'stopping' ? 'Finishing this row' : line && `Line ${line}${timeLeft}`}
            </span>
          </p>
          <button
            type="button"
            disabled={phase === 'stopping'}
            onClick={() => action.start(() => client.call('stop_rows', { flow }))}
          >
            <Pause />
            Pause
          </button>
        </div>
      )}
      <ErrorNote message={action.error} />
    </div>
  );
}
