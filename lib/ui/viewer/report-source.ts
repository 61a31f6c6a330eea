import { matcherOf } from '../../storage/receipts/entries';
import type { ReceiptSource, ReportPart } from '../../storage/receipts/source';

/** Serves the viewer from the data that `jevw receipts --html` wrote into the page. */
export function reportSource(parts: ReportPart[]): ReceiptSource {
  const entries = parts.flatMap((part) => part.entries ?? []);
  const receipts = parts.flatMap((part) => part.receipts ?? []);
  const byRun = Map.groupBy(receipts, ({ run_id }) => run_id);
  const shots = new Map(parts.flatMap((part) => Object.entries(part.shots ?? {})));
  return {
    async history({ filter = {}, before, limit = entries.length }) {
      const start = entries.findIndex(({ run_id }) => run_id === before?.[1]) + 1;
      const found = entries.slice(start).filter(matcherOf(filter));
      const last = found.length > limit ? found[limit - 1] : undefined;
      return { entries: found.slice(0, limit), next: last ? [last.started_at, last.run_id] : null };
    },
    async receipts({ run_id, after = 0, limit = receipts.length }) {
      const all = run_id === undefined ? receipts : (byRun.get(run_id) ?? []);
      const end = after + limit;
      return { receipts: all.slice(after, end), next: end < all.length ? end : null };
    },
    shot: async (runId) => shots.get(runId) ?? null,
  };
}
