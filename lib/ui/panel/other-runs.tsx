import { Hand, LoaderCircle, Square } from 'lucide-preact';
import type { Client } from '../../protocol/client';
import type { RunSummary } from '../../protocol/run';
import { ErrorNote } from '../error-note';
import { useAction } from '../use-action';

interface Props {
  client: Client;
  runs: RunSummary[];
  onShow(runId: string): void;
}

/** The live runs that are not the one shown, so that their questions and their Stop stay in reach. */
export function OtherRuns({ client, runs, onShow }: Props) {
  const stopping = useAction();
  return (
    <>
      {runs.map(({ run_id, goal, phase }) => (
        <div class={`call ${phase === 'asking' ? 'warning' : 'active'}`} key={run_id}>
          <button type="button" onClick={() => onShow(run_id)}>
            {phase === 'asking' ? <Hand /> : <LoaderCircle class="spinning" />}
            <span class="clipped">
              {phase === 'asking' ? 'Needs you' : 'Running'}: {goal}
            </span>
          </button>
          <button
            type="button"
            aria-label={`Stop: ${goal}`}
            onClick={() => stopping.start(() => client.call('stop', { run_id }))}
          >
            <Square />
            Stop
          </button>
        </div>
      ))}
      <ErrorNote message={stopping.error} />
    </>
  );
}
