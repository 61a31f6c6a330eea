import './rows.css';
import { useEffect, useState } from 'preact/hooks';
import { rowsSession } from '../../../protocol/batch';
import type { Client } from '../../../protocol/client';
import type { Flow } from '../../../protocol/flow';
import { BatchEnding } from './batch-ending';
import { BatchProgress } from './batch-progress';
import { RowList } from './row-list';
import { type Chosen, RowsChooser } from './rows-chooser';
import { RowsForm } from './rows-form';
import { useLive } from './use-live';

/** Choosing rows for a flow, and its latest batch. */
export function FlowRows({ client, flow }: { client: Client; flow: Flow }) {
  const [chosen, setChosen] = useState<Chosen>();
  const load = () => client.call('batch', { flow: flow.id });
  const latest = useLive(['batches', 'rows'], load, [client, flow]);
  const { batch, rows = [] } = latest ?? {};
  const isRunning = batch !== undefined && batch.phase !== 'ended';

  useEffect(() => {
    if (isRunning) {
      setChosen(undefined);
    } else if (batch && document.hasFocus()) {
      client.call('seen', { run_id: rowsSession(flow.id) }).catch(() => {});
    }
  }, [batch?.phase]);

  if (!latest || (Object.keys(flow.vars).length === 0 && !batch)) {
    return null;
  }
  return (
    <section class="stack flow-rows other-ways" aria-labelledby="rows-title">
      <h3 class="label" id="rows-title">
        Run it for every row
      </h3>
      {isRunning && <BatchProgress client={client} batch={batch} />}
      {chosen && !isRunning ? (
        <RowsForm
          client={client}
          flow={flow}
          chosen={chosen}
          onLeave={() => setChosen(undefined)}
        />
      ) : (
        <>
          {batch && !isRunning && (
            <BatchEnding client={client} flow={flow} batch={batch} onChoose={setChosen} />
          )}
          {batch && <RowList client={client} batch={batch} rows={rows} />}
          {!isRunning && <RowsChooser flow={flow} onChoose={setChosen} />}
        </>
      )}
    </section>
  );
}
