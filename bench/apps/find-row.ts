import type { Row } from '../../lib/protocol/row';
import type { RowName } from './app';

/** Few rows take these, and one of the same name that does not is no rival. */
const FIELD_OPS = ['TYPE_TEXT', 'SELECT'];
const NEAREST = 8;

/** Case, spacing and a label's closing colon or star are not part of a name. */
function plain(text: string) {
  return text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/^ |(?<=[^ :*])[ :*]+$/g, '');
}

function spelledOut(wanted: RowName) {
  return typeof wanted === 'string' ? { name: wanted } : wanted;
}

function fitsWhole(text: string, wanted: string | RegExp = /^/) {
  return typeof wanted === 'string' ? plain(text) === plain(wanted) : wanted.test(text);
}

/** The rows that fit. A name is matched whole and a context in part. */
export function fittingRows(rows: Row[], wanted: RowName, op = ''): Row[] {
  const { name, value, role, context = '', nth } = spelledOut(wanted);
  const fitting = rows.filter(
    (row) =>
      fitsWhole(row.name, name) &&
      fitsWhole(row.value, value) &&
      (role === undefined || row.role === role) &&
      (typeof context === 'string'
        ? plain(row.context ?? '').includes(plain(context))
        : context.test(row.context ?? '')) &&
      (!FIELD_OPS.includes(op) || row.ops.some((offered) => offered === op)),
  );
  if (nth === undefined) {
    return fitting;
  }
  const picked = fitting.sort((a, b) => a.idx - b.idx).at(nth);
  return picked ? [picked] : [];
}

/** The rows that share the most words with a name that nothing fits. */
export function nearestRows(rows: Row[], wanted: RowName): Row[] {
  const { name = '', value = '', role, context = '' } = spelledOut(wanted);
  const words = plain(`${name} ${value} ${context}`).match(/[\p{L}\d]{2,}/gu) ?? [];
  const score = (row: Row) =>
    words.filter((word) => plain(describeRow(row)).includes(word)).length +
    (row.role === role ? 0.5 : 0);
  return rows.toSorted((a, b) => score(b) - score(a)).slice(0, NEAREST);
}

export function describeRow({ role, name, value, context }: Row) {
  return describeName({ role, name, value, context });
}

export function describeName(wanted: RowName) {
  const { name, value, role, context, nth } = spelledOut(wanted);
  const parts = [
    role,
    name !== undefined && `"${name}"`,
    value && `= ${value}`,
    context && `@${context}`,
    nth !== undefined && `#${nth}`,
  ];
  return parts.filter(Boolean).join(' ');
}
