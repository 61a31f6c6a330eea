import { Play } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { fillVariables } from '../../language/variables';
import type { Client } from '../../protocol/client';
import type { FlowSummary } from '../../protocol/flow';
import { ErrorNote } from '../error-note';
import { useAction } from '../use-action';
import { untilStarted } from './until-started';

const MOST_SHOWN = 3;
/** A run's usual budget, left over for a repair. */
const SPARE_CYCLES = 20;

interface Props {
  client: Client;
  onStarted(runId: string): void;
}

export function SavedFlows({ client, onStarted }: Props) {
  const [flows, setFlows] = useState<FlowSummary[]>([]);
  const action = useAction();

  useEffect(() => {
    client.call('flows', {}).then(
      (all) => setFlows(all.flows.filter((flow) => !flow.needs_caller && !flow.in_doubt)),
      () => setFlows([]),
    );
  }, [client]);

  function rerun({ goal, text, url, vars, checks, steps }: FlowSummary): void {
    const params = { goal, text, url, vars, ...checks, max_cycles: steps + SPARE_CYCLES };
    void action.start(async () =>
      onStarted(await untilStarted((onEvent) => client.call('run', params, onEvent))),
    );
  }

  if (flows.length === 0) {
    return null;
  }
  return (
    <section class="field recent flows" aria-labelledby="flows-title">
      <h2 class="label" id="flows-title">
        Flows
      </h2>
      <ul>
        {flows.slice(0, MOST_SHOWN).map((flow) => (
          <li key={flow.id}>
            <button
              type="button"
              class="plain"
              title={flow.url}
              disabled={action.busy}
              onClick={() => rerun(flow)}
            >
              <span>
                Replay: {fillVariables(flow.goal, flow.vars)}
                <span class="muted clipped">{flow.url.replace(/^https?:\/\//, '')}</span>
              </span>
              <Play />
            </button>
          </li>
        ))}
      </ul>
      <ErrorNote message={action.error} />
    </section>
  );
}
