import { Download, FileText } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import type { ReceiptSource } from '../../storage/receipts/source';
import { ErrorNote } from '../error-note';
import { downloadReceipts, downloadReport } from '../receipt-export';
import { useAction } from '../use-action';

interface Props {
  source: ReceiptSource;
  /** Left out for every run. */
  runId?: string;
  offersLines?: boolean;
  offersReport: boolean;
  /** Further buttons for the same row. */
  children: ComponentChildren;
}

export function Downloads({ source, runId, offersLines, offersReport, children }: Props) {
  const { start, busy, error } = useAction();
  return (
    <>
      <div class="row wrapping" aria-busy={busy}>
        {offersLines && (
          <button type="button" onClick={() => start(() => downloadReceipts(source, runId))}>
            <Download />
            {runId ? 'Download JSONL' : 'Download all'}
          </button>
        )}
        {offersReport && (
          <button type="button" onClick={() => start(() => downloadReport(source, runId))}>
            <FileText />
            {runId ? 'HTML report' : 'HTML report of all'}
          </button>
        )}
        {children}
        {busy && <span class="muted">Working…</span>}
      </div>
      <ErrorNote message={error} />
    </>
  );
}
