import { ClipboardPaste, FileSpreadsheet } from 'lucide-preact';
import { useRef, useState } from 'preact/hooks';
import { wantedHeaders } from '../../../batch/read-rows';
import type { BatchOptions } from '../../../protocol/batch';
import { JevwError } from '../../../protocol/errors';
import type { Flow } from '../../../protocol/flow';
import { MIB } from '../../../protocol/limits';
import type { Table } from '../../../sheet/table';
import { isProblem } from '../../../wording/problem';
import { wordProblem } from '../../../wording/word-problem';
import { ErrorNote } from '../../error-note';
import { useAction } from '../../use-action';
import { moveToPanel, useSurface } from '../surface';

export interface Chosen {
  table: Table;
  options: Partial<BatchOptions> & { file_name: string };
  warning?: string;
}

export function RowsChooser({ flow, onChoose }: { flow: Flow; onChoose(chosen: Chosen): void }) {
  const surface = useSurface();
  const action = useAction();
  const picker = useRef<HTMLInputElement>(null);
  const [pasted, setPasted] = useState<string>();
  const [workbook, setWorkbook] = useState<{ file: File; sheets: string[] }>();
  const wanted = wantedHeaders(flow);

  async function read(source: File | string, sheet?: string): Promise<void> {
    const { MOST_SHEET_MIB, readTable } = await import('../../../sheet/read-table');
    const isText = typeof source === 'string';
    const name = isText ? 'Pasted cells' : source.name;
    // One byte past the limit is enough to be refused.
    const content = isText
      ? source
      : new Uint8Array(await source.slice(0, MOST_SHEET_MIB * MIB + 1).arrayBuffer());
    let warning: string | undefined;
    setWorkbook(undefined);
    try {
      const table = await readTable(content, {
        name,
        wanted,
        sheet,
        warn: (problem) => (warning = wordProblem('pages', problem)),
      });
      onChoose({ table, options: { file_name: name }, warning });
    } catch (error) {
      const problem = error instanceof JevwError ? error.problem : undefined;
      if (isText || !isProblem(problem, 'args.file/which-sheet')) {
        throw error;
      }
      setWorkbook({ file: source, sheets: problem?.params.sheets as string[] });
    }
  }

  const take = (file: File | undefined) => file && action.start(() => read(file));
  // The dialog that picks a file would close the popup.
  const pick = async () =>
    (surface.kind === 'popup' && (await moveToPanel(surface))) || picker.current?.click();

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: dropping a file only stands in for the button inside.
    <div
      class="stack chooser"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        void take(event.dataTransfer?.files[0]);
      }}
    >
      <p class="muted">
        Take rows from an Excel or CSV file, with a column for {wanted.join(', ')}.
      </p>
      <div class="row wrapping">
        <button type="button" disabled={action.busy} onClick={pick}>
          <FileSpreadsheet />
          Choose a file
        </button>
        <button
          type="button"
          aria-expanded={pasted !== undefined}
          onClick={() => setPasted(pasted === undefined ? '' : undefined)}
        >
          <ClipboardPaste />
          Paste cells
        </button>
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".xlsx,.csv,.tsv,.txt"
        onChange={({ currentTarget }) => {
          void take(currentTarget.files?.[0]);
          currentTarget.value = '';
        }}
      />
      {pasted !== undefined && (
        <>
          <textarea
            aria-label="Cells, with their headers"
            placeholder="Copy the cells with their headers, and paste them here"
            wrap="off"
            value={pasted}
            onInput={({ currentTarget }) => setPasted(currentTarget.value)}
          />
          <button
            type="button"
            disabled={pasted.trim() === ''}
            onClick={() => action.start(() => read(pasted))}
          >
            Use these cells
          </button>
        </>
      )}
      {workbook && (
        <fieldset class="row wrapping">
          <legend class="label">Which sheet of {workbook.file.name}?</legend>
          {workbook.sheets.map((sheet) => (
            <button
              key={sheet}
              type="button"
              onClick={() => action.start(() => read(workbook.file, sheet))}
            >
              {sheet}
            </button>
          ))}
        </fieldset>
      )}
      <ErrorNote message={action.error} />
    </div>
  );
}
