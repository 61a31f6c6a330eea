import { Trash2 } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { fillVariables } from '../../lib/language/variables';
import type { FlowStep, FlowSummary } from '../../lib/protocol/flow';
import { ErrorNote } from '../../lib/ui/error-note';
import { PageLink } from '../../lib/ui/page-link';
import { formatTime } from '../../lib/ui/viewer/format';
import type { Caller } from '../../lib/ui/worker-connection';
import { describeIntent } from '../../lib/wording/describe-step';
import { wordError } from '../../lib/wording/word-problem';
import { counted } from './confirm-dialog';

interface Props {
  worker: Caller;
  flow: FlowSummary;
  onRemove(): void;
}

export function goalOf({ goal, vars }: FlowSummary): string {
  return fillVariables(goal, vars);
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
  const [{ steps, error }, setLoaded] = useState<{ steps?: FlowStep[]; error?: string }>({});
  useEffect(() => {
    worker
      .call('flow', { id: flow.id })
      .then(setLoaded, (thrown) => setLoaded({ error: wordError('pages', thrown) }));
  }, [flow.id, flow.used_at]);
  return (
    <>
      <ol>
        {steps?.map((step, at) => (
          <li key={at}>{describeFlowStep(step, flow.vars)}</li>
        ))}
      </ol>
      {flow.text !== undefined && <p class="muted brief">Given text: {flow.text}</p>}
      <ErrorNote message={error} />
    </>
  );
}

function describeFlowStep({ op, target, onto, value, on }: FlowStep, vars: FlowSummary['vars']) {
  const name = fillVariables(target?.name || target?.role || '', vars);
  if (on !== undefined) {
    return `Turn ${name} ${on ? 'on' : 'off'}`;
  }
  if (onto) {
    return `Drag ${name} onto ${fillVariables(onto.name, vars)}`;
  }
  const filled = value === undefined ? null : fillVariables(value, vars);
  return describeIntent({ op, target: null, role: null, name, value: filled });
}
