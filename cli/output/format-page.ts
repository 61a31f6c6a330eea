import type { Snapshot, TabInfo, Table } from '../../lib/protocol/snapshot';
import { dialogText } from '../../lib/wording/describe-dialog';
import { describeUnsent } from '../../lib/wording/describe-request';
import { formatRow, quote } from '../../lib/wording/format-row';
import { clip } from './room';

/** How the reader asks for what a snapshot leaves open. */
export const HINTS = {
  dialog: 'Answer it with `jevw act DIALOG --value accept` or `--value dismiss`.',
  more: 'use `jevw snapshot --find TEXT` or `--all`',
  read: '`jevw read` has the rest',
};
export type Hints = typeof HINTS;

const MOST_ALERTS = 3;

export function formatSnapshot(snapshot: Snapshot, hints = HINTS): string {
  const { title, url, rows, omitted, text, alerts } = snapshot;
  const controls = [
    ...pageNotes({ ...snapshot, alerts: alerts?.filter((alert) => !text.includes(alert)) }, hints),
    ...rows.map(formatRow),
    omitted > 0 && `${omitted} more rows: ${hints.more}.`,
  ];
  return paragraphs(`${title}\n${url}`.trim(), controls.filter(Boolean).join('\n'), text);
}

/** What a reader has to know before the rows. */
export function pageNotes(page: Omit<Snapshot, 'rows'>, hints: Hints): string[] {
  const { modal, dialog, dropped, alerts = [], tabs = [] } = page;
  const notes = [
    dropped &&
      `Whatever the page shows, this was held back and never sent: ${describeUnsent(dropped)}.`,
    dialog && `A ${dialog.type} dialog is open: ${quote(clip(dialogText(dialog), 1000))}`,
    dialog && hints.dialog,
    modal !== undefined && `Only the rows of the modal ${quote(modal)} are listed.`,
    ...alerts.slice(0, MOST_ALERTS).map((alert) => `Alert: ${quote(clip(alert, 200))}`),
    ...tabs.map(
      ({ id, title, url, current }) =>
        `${current ? 'In tab' : 'SWITCH_TAB'} ${id}: ${quote(clip(title || url, 60))}`,
    ),
  ];
  return notes.filter((note) => typeof note === 'string');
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
