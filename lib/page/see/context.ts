import type { ObservedRow } from '../../protocol/row';
import { collapse, shorten } from '../dom/strings';

const MAX_CONTEXT = 120;

/** The row's text without the control's own name. */
export function rowContext({ name, facts }: ObservedRow): string {
  const text = facts.rowText ?? '';
  const own = facts.text ?? name;
  const at = own ? text.lastIndexOf(own) : -1;
  return collapse(at < 0 ? text : `${text.slice(0, at)} ${text.slice(at + own.length)}`);
}

/**
 * Gives twins the least nearby text that tells them apart. Where rows were left out, any row may have
 * a twin among them. `textBefore` is the last resort, for controls that share one parent.
 */
export function addContexts(
  rows: ObservedRow[],
  partial: boolean,
  textBefore: (row: ObservedRow) => string,
): void {
  const sources = [
    rowContext,
    (row: ObservedRow) => row.facts.column ?? '',
    (row: ObservedRow) => row.facts.group ?? '',
    textBefore,
    (row: ObservedRow) => row.facts.region ?? '',
  ];
  for (const twins of Map.groupBy(rows, (row) => `${row.role} ${row.name}`).values()) {
    let parts = twins.map((): string[] => []);
    const distinct = (lists: string[][]) => new Set(lists.map(String)).size;
    for (const source of sources) {
      const wanted = partial && source === rowContext;
      if (!wanted && distinct(parts) === twins.length) {
        break;
      }
      const more = twins.map((row, index) => [
        ...(parts[index] ?? []),
        shorten(source(row), MAX_CONTEXT),
      ]);
      parts = wanted || distinct(more) > distinct(parts) ? more : parts;
    }
    twins.forEach((row, index) => {
      row.context = parts[index]?.filter(Boolean).join(' · ') || undefined;
    });
  }
}
