import type { ObservedRow } from '../../protocol/row';
import { collapse, shorten } from '../dom/strings';

export const MAX_CONTEXT = 120;

type Source = (row: ObservedRow) => string;

/** The row's text without the control's own name. */
function rowContext({ name, facts }: ObservedRow): string {
  // The neighbours of a link in a menu bar say nothing about it.
  const text = facts.href && facts.region === 'navigation' ? '' : (facts.rowText ?? '');
  const own = facts.text ?? name;
  const at = own ? text.lastIndexOf(own) : -1;
  const rest = at < 0 ? text : `${text.slice(0, at)} ${text.slice(at + own.length)}`;
  return /[\p{L}\p{N}]/u.test(rest) ? collapse(rest) : '';
}

/** A checkbox with no label is described by the text of its row. */
function picksItsRow({ role, name, facts }: ObservedRow): boolean {
  const isMarkup = (word: string) => facts.hints?.includes(word) && !facts.rowText?.includes(name);
  const words = name.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
  return role === 'checkbox' && facts.tag === 'input' && words.every(isMarkup);
}

/**
 * Gives controls with the same name the shortest nearby text that tells them apart. If rows were
 * left out, any row may share its name with one of them. `textBefore` is the last resort, for
 * controls with one parent.
 */
export function addContexts(rows: ObservedRow[], partial: boolean, textBefore: Source): void {
  const sources: Source[] = [
    (row) => row.context ?? rowContext(row),
    (row) => row.facts.column ?? '',
    (row) => row.facts.group ?? '',
    textBefore,
    (row) => row.facts.region ?? '',
  ];
  for (const row of rows.filter((each) => !each.context && (partial || picksItsRow(each)))) {
    extend(row, rowContext(row));
  }
  for (const twins of Map.groupBy(rows, (row) => `${row.role} ${row.name}`).values()) {
    tellApart(twins, sources);
  }
}

function tellApart(twins: ObservedRow[], [source, ...rest]: Source[]): void {
  if (twins.length < 2 || !source) {
    return;
  }
  const groups = Map.groupBy(twins, (row) => shorten(source(row), MAX_CONTEXT));
  for (const [text, group] of groups) {
    for (const row of groups.size > 1 ? group : []) {
      extend(row, text);
    }
    tellApart(group, rest);
  }
}

function extend(row: ObservedRow, text: string): void {
  const part = shorten(text, MAX_CONTEXT);
  if (part && row.context !== part) {
    row.context = row.context ? `${row.context} · ${part}` : part;
  }
}
