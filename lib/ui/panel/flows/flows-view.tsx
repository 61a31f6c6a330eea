import './flows.css';
import { useEffect, useState } from 'preact/hooks';
import type { Client } from '../../../protocol/client';
import { JevwError } from '../../../protocol/errors';
import { isProblem } from '../../../wording/problem';
import { wordError } from '../../../wording/word-problem';
import { ErrorNote } from '../../error-note';
import { FlowList } from './flow-list';
import { FlowPage } from './flow-page';
import { RecordForm } from './record-form';
import { RecordingCard } from './recording-card';
import { useFlows, useRecording } from './use-flows';

interface Props {
  client: Client;
  onStarted(runId: string): void;
}

/** It outlasts this view, so that a person who rehearses a flow comes back to it. */
let lastOpened: string | undefined;

/** The flow whose page the view begins on, the next time that it is drawn. */
export function openNext(flowId: string): void {
  lastOpened = flowId;
}

/** Recording a job, the flows that there are, and the page of one. */
export function FlowsView({ client, onStarted }: Props) {
  const { flows, error, reload } = useFlows(client);
  const recording = useRecording(client);
  const [openId, setOpenId] = useState(lastOpened);
  const [trouble, setTrouble] = useState<string>();

  async function open(id: string | undefined): Promise<void> {
    lastOpened = id;
    setTrouble(undefined);
    await reload();
    setOpenId(id);
  }

  useEffect(() => {
    const onFailure = (thrown: unknown) => {
      const isMeant =
        thrown instanceof JevwError && isProblem(thrown.problem, 'record.empty/discarded');
      setTrouble(isMeant ? undefined : wordError('pages', thrown));
    };
    if (recording) {
      client.call('await_recording', {}).then(({ id }) => open(id), onFailure);
    }
  }, [client, recording?.id]);

  if (recording) {
    return <RecordingCard client={client} recording={recording} />;
  }
  const shown = flows?.find(({ id }) => id === openId);
  if (shown) {
    return (
      <FlowPage
        key={shown.id}
        client={client}
        summary={shown}
        onStarted={onStarted}
        onLeave={() => open(undefined)}
      />
    );
  }
  return (
    <>
      <RecordForm client={client} />
      <ErrorNote message={trouble ?? error} />
      {flows && <FlowList client={client} flows={flows} onOpen={open} onStarted={onStarted} />}
    </>
  );
}
