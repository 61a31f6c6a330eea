import { Trash2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { describeEntries } from '../../lib/flows/entries';
import { fillVariables } from '../../lib/language/variables';
import type { Flow, FlowSummary } from '../../lib/protocol/flow';
import { ErrorNote } from '../../lib/ui/error-note';
import { PageLink } from '../../lib/ui/page-link';
import { formatTime } from '../../lib/ui/viewer/format';
import type { Caller } from '../../lib/ui/worker-connection';
import { wordError } from '../../lib/wording/word-problem';
import { counted } from './confirm-dialog';

interface Props {
  worker: Caller;
  flow: FlowSummary;
  onRemove(): void;
}

export function goalOf({ name, goal, vars }: FlowSummary): string {
  return name ?? fillVariables(goal, vars);
}

export function FlowItem({ worker, flow, onRemove }: Props) {
  const [isOpen, setOpen] = useState(false);
  return (
    <li>
      <div class="field">
        <b class="brief">{goalOf(flow)}</b>
        <p class="muted">
          <PageLink url={flow.url} />
          Last used {formatTime(flow.used_at)}
          {flow.in_doubt && '. It is not replayed, because its last run left a step in doubt.'}
        </p>
        <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary>{counted(flow.steps, 'step')}</summary>
          {isOpen && <Contents worker={worker} flow={flow} />}
        </details>
      </div>
      <button type="button" aria-label={`Remove: ${goalOf(flow)}`} onClick={onRemove}>
        <Trash2 />
        Remove
      </button>
    </li>
  );
}

function Contents({ worker, flow }: Omit<Props, 'onRemove'>) {
  const [{ whole, error }, setLoaded] = useState<{ whole?: Flow; error?: string }>({});
  useEffect(() => {
    worker.call('flow', { id: flow.id }).then(
      (loaded) => setLoaded({ whole: loaded }),
      (thrown) => setLoaded({ error: wordError('pages', thrown) }),
    );
  }, [flow.id, flow.used_at]);
  // This page shows what is stored, so the values stand in place of their names.
  const steps = whole
    ? describeEntries({ ...whole, constants: { ...whole.vars, ...whole.constants } })
    : [];
  return (
    <>
      <ol>
        {steps.map((words, at) => (
          <li key={at}>{words}</li>
        ))}
      </ol>
      {flow.text !== undefined && <p class="muted brief">Given text: {flow.text}</p>}
      <ErrorNote message={error} />
    </>
  );
}
