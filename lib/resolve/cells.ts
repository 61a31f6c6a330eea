import { escapePattern } from '../escape-pattern';
import { toTemplate, usesVariable, type Vars } from '../language/template';
import type { ObservedRow } from '../protocol/row';

/** A row's text is one line. The page's text, where it reaches that far, still has its breaks. */
export function cellsOf({ context = '', facts: { rowText = '' } }: ObservedRow, pageText: string) {
  const pattern = rowText.replace(/…$/, '').split(' ').map(escapePattern).join('\\s+');
  return rowText ? (new RegExp(pattern).exec(pageText)?.[0] ?? rowText).split(/[\t\n]/) : [context];
}

/**
 * Whether a variable's value stands in these cells as the taught one stood in its own: in the same
 * column, and not as part of something longer. "Bob" is not "Bob Smith", nor the manager of Ann.
 */
export function standsAlike(name: string, taught: string[], cells: string[], vars: Vars): boolean {
  // Of two equal values, the first names them both.
  const shown = cells.map((cell) => toTemplate(cell, { [name]: '', ...vars }));
  const hasBreaks = taught.length > 1 && shown.length > 1;
  const place = (each: string[]) => placeOf(name, hasBreaks ? each : [each.join(' ')]);
  const [was, now] = [place(taught), place(shown)];
  if (!was || !now) {
    return false;
  }
  const isNumber = /^\d+$/.test(vars[name] ?? '');
  const isInColumn = was.fromStart === now.fromStart || was.fromEnd === now.fromEnd;
  const endsThere = endsAlike(was.after, now.after) || (isNumber && /^(?: |$)/.test(now.after));
  return isInColumn && endsAlike(was.before, now.before) && endsThere;
}

/** `before` is reversed, so that both sides read away from the value. */
function placeOf(name: string, cells: string[]) {
  const at = cells.findIndex((cell) => usesVariable(cell, name));
  const [before = '', ...after] = cells[at]?.split(`{${name}}`) ?? [];
  const sides = { before: [...before].reverse().join(''), after: after.join(name) };
  return at < 0 ? undefined : { ...sides, fromStart: at, fromEnd: cells.length - at };
}

/** The same marks next to the value. A bare space may join a name's parts, so then as many words. */
function endsAlike(was: string, now: string): boolean {
  const marks = (side: string) => /^[^\p{L}\p{N}{}]*/u.exec(side)?.[0] ?? '';
  const count = (side: string) => side.match(/\S+/g)?.length ?? 0;
  return marks(was) === marks(now) && (marks(was).trim() !== '' || count(was) === count(now));
}
