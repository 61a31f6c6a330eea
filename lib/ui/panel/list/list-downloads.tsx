import { Download } from 'lucide-preact';
import { useMemo } from 'preact/hooks';
import type { Extraction } from '../../../protocol/extraction';
import { losesDigitsInCsv } from '../../../sheet/lost-digits';
import { ErrorNote } from '../../error-note';
import { saveFile } from '../../save-file';
import { useAction } from '../../use-action';
import { type ColumnEdits, edited, faultOf, keptColumns } from './column-edits';

const FORMATS = ['xlsx', 'csv', 'json'] as const;

async function save(result: Extraction, format: (typeof FORMATS)[number]): Promise<void> {
  const { url, columns, rows, complete } = result;
  // A spreadsheet has no other place to say that it is not the whole list.
  const name = `${new URL(url).hostname || 'list'}${complete ? '' : '-partial'}.${format}`;
  if (format === 'json') {
    saveFile(new Blob([JSON.stringify(result)]), name);
    return;
  }
  const { writeTable } = await import('../../../sheet/write-table');
  const lines = rows.map((row) => columns.map((column) => row[column] ?? ''));
  saveFile(new Blob([await writeTable([columns, ...lines], format)]), name);
}

export function ListDownloads({ result, edits }: { result: Extraction; edits: ColumnEdits }) {
  const action = useAction();
  const fault = faultOf(result.columns, edits);
  const withDigits = useMemo(
    () =>
      result.columns.filter((name) => result.rows.some((row) => losesDigitsInCsv(`${row[name]}`))),
    [result],
  );
  const [atRisk] = keptColumns(withDigits, edits);

  return (
    <div class="actions field">
      <ErrorNote message={fault ?? action.error} />
      {atRisk && !fault && <p class="muted">From a CSV, Excel drops digits of {atRisk.name}.</p>}
      <fieldset class="row" aria-label="Download" disabled={fault !== undefined || action.busy}>
        {FORMATS.map((format) => (
          <button
            key={format}
            type="button"
            onClick={() =>
              action.start(() => save({ ...result, ...edited(result, edits) }, format))
            }
          >
            <Download />
            {format.toUpperCase()}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
