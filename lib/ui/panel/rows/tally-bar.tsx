import type { Tally } from '../../../protocol/batch';

export function TallyBar({
  tally: { rows, done, skipped, failed, unknown, left },
}: {
  tally: Tally;
}) {
  const parts = { good: done + skipped, warning: unknown, bad: failed };
  return (
    <div
      class="tally-bar"
      role="progressbar"
      aria-label="Rows"
      aria-valuemax={rows}
      aria-valuenow={rows - left}
    >
      {Object.entries(parts).map(
        ([tone, count]) =>
          count > 0 && (
            <span key={tone} class={tone} style={{ width: `${(100 * count) / rows}%` }} />
          ),
      )}
    </div>
  );
}
