import { Trash2, Workflow } from 'lucide-preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { FlowSummary } from '../../lib/protocol/flow';
import { ErrorNote } from '../../lib/ui/error-note';
import { useAction } from '../../lib/ui/use-action';
import type { Caller } from '../../lib/ui/worker-connection';
import { wordError } from '../../lib/wording/word-problem';
import { ConfirmDialog, counted } from './confirm-dialog';
import { removeFlows } from './deletion';
import { FlowItem, goalOf } from './flow-item';
import { useRevision } from './use-revision';

export function FlowsPage({ worker }: { worker: Caller }) {
  const [{ flows, error }, setLoaded] = useState<{ flows?: FlowSummary[]; error?: string }>({});
  const [revision, advance] = useRevision('flows');
  const [asked, setAsked] = useState<FlowSummary[]>();
  const [news, setNews] = useState('');
  const action = useAction();
  const title = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    worker
      .call('flows', {})
      .then(setLoaded, (thrown) => setLoaded({ error: wordError('pages', thrown) }));
  }, [revision]);

  async function remove(chosen: FlowSummary[]): Promise<void> {
    await removeFlows(worker, chosen).finally(advance);
    setNews(`Removed ${counted(chosen.length, 'flow')}.`);
    // The button that had the keyboard goes with what it removed.
    title.current?.focus();
  }

  return (
    <section class="stack flows-page" aria-labelledby="flows-title">
      <div class="row spread">
        <h2 id="flows-title" tabIndex={-1} ref={title}>
          Saved flows
        </h2>
        {Boolean(flows?.length) && (
          <button type="button" onClick={() => setAsked(flows)}>
            <Trash2 />
            Remove all
          </button>
        )}
      </div>
      <p class="muted">
        A goal that ends done is remembered as a flow, and replayed the next time. A flow holds the
        goal and the text that was typed, and outlasts its receipts.{' '}
        <span role="status">{news}</span>
      </p>
      <ErrorNote message={error ?? action.error} />
      <ul aria-label="Flows">
        {flows?.map((flow) => (
          <FlowItem key={flow.id} worker={worker} flow={flow} onRemove={() => setAsked([flow])} />
        ))}
      </ul>
      {flows?.length === 0 && (
        <div class="nothing">
          <Workflow />
          <p>No flows are saved.</p>
        </div>
      )}
      {asked && (
        <ConfirmDialog
          question={`Remove ${asked.length === 1 ? 'this flow' : `these ${asked.length} flows`}?`}
          items={asked}
          describe={(flow) => [goalOf(flow), flow.url]}
          confirmLabel="Remove for good"
          onClose={(isConfirmed) => {
            setAsked(undefined);
            if (isConfirmed) {
              void action.start(() => remove(asked));
            }
          }}
        />
      )}
    </section>
  );
}
