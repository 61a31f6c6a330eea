import { Download } from 'lucide-preact';
import { ErrorNote } from '../../error-note';
import { saveFile } from '../../save-file';
import { useAction } from '../../use-action';
import { type ColumnEdits, edited, faultOf } from './column-edits';
import type { ReadList } from './use-list';

export function ListDownloads({ shown, edits }: { shown: ReadList; edits: ColumnEdits }) {
  const action = useAction();
  const { result } = shown;
  const fault = faultOf(result.columns, edits);

  async function save(): Promise<void> {
    const text = JSON.stringify({ ...result, ...edited(result, edits) });
    saveFile(new Blob([text]), `${new URL(result.url).hostname}.json`);
  }

  return (
    <div class="actions field">
      <ErrorNote message={fault ?? action.error} />
      <button type="button" disabled={fault !== undefined} onClick={() => action.start(save)}>
        <Download />
        JSON
      </button>
    </div>
  );
}
