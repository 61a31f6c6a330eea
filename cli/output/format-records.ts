import type { Extraction, RecordBatch } from '../../lib/protocol/extraction';
import { quote } from '../../lib/wording/format-row';
import { figure } from '../../lib/wording/problems/entry';

const counted = (count: number, noun: string) =>
  `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Tab-separated, for a spreadsheet or `cut`. */
export function formatRecords({ columns, rows }: Pick<RecordBatch, 'columns' | 'rows'>): string {
  const lines = [columns, ...rows.map((row) => columns.map((name) => row[name] ?? ''))];
  return lines.map((cells) => cells.join('\t')).join('\n');
}

export function formatProgress({ count, total, pages }: Omit<RecordBatch, 'rows'>): string {
  const part = total !== undefined && total > count ? `${figure(count)} of ` : '';
  return `${part}${counted(part ? (total ?? 0) : count, 'record')} from ${counted(pages, 'page')}`;
}

export function formatLists(lists: Extraction['lists']): string {
  const line = ({ list, name, count, sample }: Extraction['lists'][number]) =>
    `  ${list}  ${name ? `${name}: ` : ''}${counted(count, 'record')}, from ${quote(sample)}`;
  return lists.map(line).join('\n');
}
