import type { Row } from '../../lib/protocol/row';
import type { Snapshot, TabInfo, Table } from '../../lib/protocol/snapshot';

const OPTIONS_SHOWN = 12;

const quote = (text: string) => JSON.stringify(text);

export function formatRow({ idx, role, name, value, state, context, options }: Row): string {
  const parts = [
    `[${idx}] ${role} ${quote(name)}`,
    value && `= ${quote(value)}`,
    state?.length && `(${state.join(', ')})`,
    context && `in ${quote(context)}`,
    options?.length && `options: ${formatOptions(options)}`,
  ];
  return parts.filter(Boolean).join(' ');
}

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

function formatOptions(options: string[]): string {
  const more = options.length - OPTIONS_SHOWN;
  return (
    options.slice(0, OPTIONS_SHOWN).map(quote).join(', ') + (more > 0 ? ` and ${more} more` : '')
  );
}
