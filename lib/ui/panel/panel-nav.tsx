import { ArrowLeft, PanelRight, ReceiptText, Settings } from 'lucide-preact';
import type { RunSummary } from '../../protocol/run';
import { moveToPanel, useSurface } from './surface';

export function PanelNav({
  shown,
  onLeave,
}: {
  shown?: RunSummary;
  onLeave(run: RunSummary): void;
}) {
  const surface = useSurface();
  return (
    <nav class="row">
      {shown && (
        <button type="button" class="plain" onClick={() => onLeave(shown)}>
          <ArrowLeft />
          New goal
        </button>
      )}
      {surface.kind === 'popup' && (
        <button
          type="button"
          class="plain"
          title="Open the side panel"
          aria-label="Open the side panel"
          onClick={() => moveToPanel(surface, shown?.run_id)}
        >
          <PanelRight />
        </button>
      )}
      <a
        href={`/options.html#receipts/${shown?.run_id ?? ''}`}
        target="_blank"
        rel="noopener"
        title="Receipts"
        aria-label="Receipts"
      >
        <ReceiptText />
      </a>
      <a
        href="/options.html#settings"
        target="_blank"
        rel="noopener"
        title="Settings"
        aria-label="Settings"
      >
        <Settings />
      </a>
    </nav>
  );
}
