import { ArrowLeft, Download, Trash2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { forExport } from '../../../flows/read-file';
import type { Client } from '../../../protocol/client';
import type { Flow, FlowSummary } from '../../../protocol/flow';
import type { FlowEdit } from '../../../protocol/flow-edit';
import { ErrorNote } from '../../error-note';
import { PageLink } from '../../page-link';
import { saveFile } from '../../save-file';
import { useAction } from '../../use-action';
import { FlowRows } from '../rows/flow-rows';
import { FlowSchedule } from '../rows/flow-schedule';
import { FlowSteps } from './flow-steps';
import { FlowValues } from './flow-values';
import { Renamable } from './renamable';

interface Props {
  client: Client;
  summary: FlowSummary;
  onStarted(runId: string): void;
  onLeave(): void;
}

/** Review of one flow, and the ways to run it. */
export function FlowPage({ client, summary, onStarted, onLeave }: Props) {
  const { id } = summary;
  const [flow, setFlow] = useState<Flow>();
  const [isRemoving, setRemoving] = useState(false);
  const action = useAction();
  useEffect(() => void client.call('flow', { id }).then(setFlow, () => {}), [client, summary]);
  if (!flow) {
    return null;
  }
  const edit = async (change: FlowEdit) =>
    setFlow(await client.call('edit_flow', { id, edits: [change] }));
  const title = flow.name ?? flow.goal;
  const download = () =>
    saveFile(new Blob([JSON.stringify(forExport(flow), null, 2)]), `${title}.json`);
  const remove = () => action.start(() => client.call('remove_flow', { id }).then(onLeave));
  return (
    <>
      <header class="field flow-head">
        <button type="button" class="plain" onClick={onLeave}>
          <ArrowLeft />
          All flows
        </button>
        <Renamable name={title} what="the flow" onRename={(name) => edit({ kind: 'name', name })}>
          <h2 class="goal">{title}</h2>
        </Renamable>
        <p class="muted">
          <PageLink url={flow.url} />
        </p>
      </header>
      <FlowSteps flow={flow} onEdit={edit} />
      <FlowValues client={client} flow={flow} onEdit={edit} onStarted={onStarted} />
      <FlowRows client={client} flow={flow} />
      <FlowSchedule client={client} flow={flow} />
      <div class="row wrapping other-ways">
        {isRemoving ? (
          <>
            <span>Remove this flow for good?</span>
            <button type="button" class="primary bad" onClick={remove}>
              Remove
            </button>
            <button type="button" onClick={() => setRemoving(false)}>
              Keep it
            </button>
          </>
        ) : (
          <>
            <button type="button" class="plain" onClick={download}>
              <Download />
              Export
            </button>
            <button type="button" class="plain" onClick={() => setRemoving(true)}>
              <Trash2 />
              Remove…
            </button>
          </>
        )}
      </div>
      <ErrorNote message={action.error} />
    </>
  );
}
