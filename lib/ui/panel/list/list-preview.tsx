import { withColumns } from '../../../protocol/extraction';
import { type ColumnEdit, type ColumnEdits, editOf, keptColumns, type Table } from './column-edits';

const ROWS_SHOWN = 5;

interface Props {
  table: Table;
  edits: ColumnEdits;
  onEdit(edits: ColumnEdits): void;
}

/** The first records as the file will have them, and the choice of columns. */
export function ListPreview({ table: { columns, rows }, edits, onEdit }: Props) {
  const kept = keptColumns(columns, edits);
  const first = rows.slice(0, ROWS_SHOWN).map((row) => withColumns(row, columns));
  const change = (column: string, fields: Partial<ColumnEdit>) =>
    onEdit(new Map(edits).set(column, { ...editOf(edits, column), ...fields }));

  return (
    <>
      {kept.length > 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table scrolls, by keyboard too
        <section class="preview" aria-label="Preview" tabIndex={0}>
          <table>
            <thead>
              <tr>
                {kept.map(({ column, name }) => (
                  <th key={column}>{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {first.map((row, at) => (
                <tr key={at}>
                  {kept.map(({ column }) => (
                    <td key={column} title={row[column]}>
                      {row[column]}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </section>
      )}
      <fieldset class="field column-edits">
        <legend class="label">
          Columns <span class="muted">Untick to drop, type to rename</span>
        </legend>
        {columns.map((column) => {
          const { name, isKept } = editOf(edits, column);
          return (
            <div class="row" key={column}>
              <input
                type="checkbox"
                aria-label={`Keep ${column}`}
                checked={isKept}
                onChange={() => change(column, { isKept: !isKept })}
              />
              <input
                type="text"
                aria-label={`Name of ${column}`}
                placeholder={column}
                value={name}
                disabled={!isKept}
                onInput={(event) => change(column, { name: event.currentTarget.value })}
              />
            </div>
          );
        })}
      </fieldset>
    </>
  );
}
