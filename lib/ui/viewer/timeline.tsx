import type { Entry } from '../../protocol/history';
import type { ReceiptSource } from '../../storage/receipts/source';
import { ErrorNote } from '../error-note';
import { StepItem } from './step-item';
import { totalMs } from './time-split';
import { usePages } from './use-pages';

const STEPS_AT_ONCE = 100;

interface Props {
  source: ReceiptSource;
  entry: Entry;
  revision: number;
}

export function Timeline({ source, entry, revision }: Props) {
  const load = async (after?: number) => {
    const page = await source.receipts({ run_id: entry.run_id, after, limit: STEPS_AT_ONCE });
    return { items: page.receipts, next: page.next };
  };
  const { items, next, loading, error, more } = usePages(load, STEPS_AT_ONCE, [source], revision);
  const longestMs = items.reduce((longest, each) => Math.max(longest, totalMs(each)), 1);
  return (
    <section class="stack" aria-labelledby="steps-title">
      <h3 id="steps-title">Steps</h3>
      <ol class="timeline">
        {items.map((receipt, at) => (
          <StepItem
            key={receipt.step}
            receipt={receipt}
            isNewPage={receipt.url !== (items[at - 1]?.url ?? entry.pages?.[0] ?? entry.url)}
            longestMs={longestMs}
          />
        ))}
      </ol>
      {items.length === 0 && !loading && <p class="muted">No step was taken.</p>}
      <ErrorNote message={error} />
      {next !== null && (
        <button type="button" onClick={more}>
          Show more steps
        </button>
      )}
    </section>
  );
}
