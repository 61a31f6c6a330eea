import type { ActResult } from '../../lib/protocol/requests';
import type { Snapshot, TabInfo, Table } from '../../lib/protocol/snapshot';
import { dialogText } from '../../lib/wording/describe-dialog';
import { describeUnsent, describeWrite } from '../../lib/wording/describe-request';
import { formatRow, quote } from '../../lib/wording/format-row';

/** How the reader asks for what a snapshot leaves open. */
const HINTS = {
  dialog: 'Answer it with `jevw act DIALOG --value accept` or `--value dismiss`.',
  more: 'use `jevw snapshot --find TEXT` or `--all`',
};

export function formatSnapshot(snapshot: Snapshot, hints = HINTS): string {
  const { title, url, rows, omitted, text, modal, dialog, dropped } = snapshot;
  const controls = [
    dropped &&
      `Whatever the page shows, this was held back and never sent: ${describeUnsent(dropped)}.`,
    dialog && `A ${dialog.type} dialog is open: ${quote(dialogText(dialog))}`,
    dialog && hints.dialog,
    modal !== undefined && `Only the rows of the modal ${quote(modal)} are listed.`,
    ...rows.map(formatRow),
    omitted > 0 && `${omitted} more rows: ${hints.more}.`,
  ];
  return paragraphs(`${title}\n${url}`.trim(), controls.filter(Boolean).join('\n'), text);
}

export function formatActResult(result: ActResult, hints = HINTS): string {
  const { ok, rung, effects, reason, writes, downloads = [], snapshot } = result;
  const seen = effects.length > 0 ? `effects: ${effects.join(', ')}` : 'no effect seen';
  const made = `${seen}${rung > 0 ? ` (rung ${rung})` : ''}`;
  const lines = [
    ...(ok ? [`ok: ${made}`, reason] : [`failed: ${reason ?? made}`, reason && rung > 0 && made]),
    ...writes.map((write) => `Sent ${describeWrite(write)}`),
    ...downloads.map(({ path, bytes }) => `Downloaded ${path} (${bytes} bytes)`),
  ];
  return paragraphs(lines.filter(Boolean).join('\n'), formatSnapshot(snapshot, hints));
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
