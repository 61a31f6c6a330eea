import { RotateCcw } from 'lucide-preact';
import type { RunSummary } from '../../protocol/run';
import { isLive, shownState } from '../../wording/run-state';
import { RunStatus } from '../run-status';

const MAX_ENDED = 6;

interface Props {
  runs: RunSummary[];
  onShow(runId: string): void;
  onReuse(run: RunSummary): void;
}

export function RecentRuns({ runs, onShow, onReuse }: Props) {
  // The toolbar's badge may be counting a paused run, so none is left out.
  const ended = runs
    .filter((run) => !isLive(run))
    .filter((run, at) => at < MAX_ENDED || run.phase === 'blocked');
  if (ended.length === 0) {
    return null;
  }
  return (
    <section class="field recent" aria-labelledby="recent-title">
      <h2 class="label" id="recent-title">
        Recent goals
      </h2>
      <ul>
        {ended.map((run) => (
          <li key={run.run_id}>
            <button type="button" class="plain" title={run.goal} onClick={() => onShow(run.run_id)}>
              <span class="clipped">{run.goal}</span>
              <RunStatus state={shownState(run)} />
            </button>
            <button
              type="button"
              class="plain"
              title="Use again"
              aria-label={`Use again: ${run.goal}`}
              onClick={() => onReuse(run)}
            >
              <RotateCcw />
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}
