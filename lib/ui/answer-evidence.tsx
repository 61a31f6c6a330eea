import { Highlighter } from 'lucide-preact';
import type { Evidence } from '../protocol/run';
import { ErrorNote } from './error-note';
import { PageLink } from './page-link';
import { useAction } from './use-action';

/** The page's own words for an answer. `onShow` is given where a tab can be reached. */
export function Quote({
  evidence,
  onShow,
}: {
  evidence: Evidence;
  onShow?(evidence: Evidence): Promise<void>;
}) {
  const action = useAction();
  const quote = <q>{evidence.quote}</q>;
  return (
    <div class="field quote">
      {onShow ? (
        <button type="button" onClick={() => action.start(() => onShow(evidence))}>
          {quote}
          <span class="row muted">
            <Highlighter />
            {action.busy ? 'Looking for it…' : 'Show on the page'}
          </span>
        </button>
      ) : (
        <>
          {quote}
          <PageLink url={evidence.url} />
        </>
      )}
      <ErrorNote message={action.error} />
    </div>
  );
}

/** What a run's `read` steps found. */
export function Values({ values = {} }: { values?: Record<string, string> }) {
  const entries = Object.entries(values);
  if (entries.length === 0) {
    return null;
  }
  return (
    <dl class="values">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt class="muted">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
