import { ChevronRight, FileUp, Play } from 'lucide-preact';
import { useRef } from 'preact/hooks';
import { readFlowFile } from '../../../flows/read-file';
import { fillVariables } from '../../../language/variables';
import type { Client } from '../../../protocol/client';
import { type FlowSummary, MOST_FLOW_MIB } from '../../../protocol/flow';
import { MIB } from '../../../protocol/limits';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { untilStarted } from '../until-started';

const MOST_REMEMBERED = 3;
/** A run's usual budget, left over for a repair. */
const SPARE_CYCLES = 20;

interface Props {
  client: Client;
  flows: FlowSummary[];
  onOpen(id: string): Promise<void>;
  onStarted(runId: string): void;
}

const Address = ({ url }: { url: string }) => (
  <span class="muted clipped">{url.replace(/^https?:\/\//, '')}</span>
);

export function FlowList({ client, flows, onOpen, onStarted }: Props) {
  const action = useAction();
  const chooser = useRef<HTMLInputElement>(null);
  const named = flows.filter(({ name }) => name !== undefined);
  const remembered = flows.filter((flow) => !flow.name && !flow.needs_caller && !flow.in_doubt);

  async function rerun({ goal, text, url, vars, checks, steps }: FlowSummary): Promise<void> {
    const params = { goal, text, url, vars, ...checks, max_cycles: steps + SPARE_CYCLES };
    onStarted(await untilStarted((onEvent) => client.call('run', params, onEvent)));
  }

  async function importFile(file: File): Promise<void> {
    const bytes = new Uint8Array(await file.slice(0, MOST_FLOW_MIB * MIB).arrayBuffer());
    const flow = readFlowFile(file.name, (most) => (file.size <= most ? bytes : undefined));
    await onOpen((await client.call('import_flow', { flow })).id);
  }

  return (
    <>
      <section class="field recent flows" aria-labelledby="flows-title">
        <div class="row spread">
          <h2 class="label" id="flows-title">
            Your flows
          </h2>
          <button
            type="button"
            class="plain"
            title="A file from jevw, or from Chrome's Recorder"
            onClick={() => chooser.current?.click()}
          >
            <FileUp />
            Import
          </button>
        </div>
        <input
          ref={chooser}
          type="file"
          accept=".json"
          hidden
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            currentTarget.value = '';
            void (file && action.start(() => importFile(file)));
          }}
        />
        <ErrorNote message={action.error} />
        {named.length === 0 && <p class="muted">None yet.</p>}
        <ul>
          {named.map(({ id, name, url }) => (
            <li key={id}>
              <button type="button" class="plain" onClick={() => onOpen(id)}>
                <span>
                  {name}
                  <Address url={url} />
                </span>
                <ChevronRight />
              </button>
            </li>
          ))}
        </ul>
      </section>
      {remembered.length > 0 && (
        <section class="field recent flows" aria-labelledby="remembered-title">
          <h2 class="label" id="remembered-title">
            Remembered from your goals
          </h2>
          <ul>
            {remembered.slice(0, MOST_REMEMBERED).map((flow) => (
              <li key={flow.id}>
                <button
                  type="button"
                  class="plain"
                  title={flow.url}
                  disabled={action.busy}
                  onClick={() => action.start(() => rerun(flow))}
                >
                  <span>
                    Replay: {fillVariables(flow.goal, flow.vars)}
                    <Address url={flow.url} />
                  </span>
                  <Play />
                </button>
                <button
                  type="button"
                  class="plain"
                  title="Review"
                  aria-label={`Review: ${flow.goal}`}
                  onClick={() => onOpen(flow.id)}
                >
                  <ChevronRight />
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </>
  );
}
