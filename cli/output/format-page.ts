import type { Snapshot, TabInfo, Table } from '../../lib/protocol/snapshot';
import { formatRow, quote } from '../../lib/wording/format-row';

export function formatSnapshot(snapshot: Snapshot): string {
  const { title, url, rows, omitted, text, modal, dialog } = snapshot;
  const controls = [
    dialog && `A ${dialog.type} dialog is open: ${quote(dialog.message)}`,
    dialog && 'Answer it with `jevw act DIALOG --value accept` or `--value dismiss`.',
    modal !== undefined && `Only the rows of the modal ${quote(modal)} are listed.`,
    ...rows.map(formatRow),
    omitted > 0 && `${omitted} more rows: use \`jevw snapshot --find TEXT\` or \`--all\`.`,
  ];
  return paragraphs(`${title}\n${url}`.trim(), controls.filter(Boolean).join('\n'), text);
}

/** Tab-separated, for a spreadsheet or `cut`. */
export function formatTable({ caption, headers, rows }: Table): string {
  const lines = [headers, ...rows]
    .filter((cells) => cells.length > 0)
    .map((cells) => cells.map((cell) => cell.replace(/\s+/g, ' ')).join('\t'));
  return [`Table: ${caption || '(no caption)'}`, ...lines].join('\n');
}

export function formatTab({ id, active, title, url, session }: TabInfo): string {
  const owner = session === undefined ? '' : `  (session ${session})`;
  return `${id} ${active ? '*' : ' '} ${quote(title)}  ${url}${owner}`;
}

export function paragraphs(...blocks: string[]): string {
  return blocks.filter(Boolean).join('\n\n');
}
