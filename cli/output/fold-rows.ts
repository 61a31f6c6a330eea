import type { Row } from '../../lib/protocol/row';
import { quote } from '../../lib/wording/format-row';
import { gatherRecords, type RecordOfRows } from './records-of-rows';
import { clip, countFitting } from './room';

type Folded = Row & { upTo?: number };

export interface Line {
  text: string;
  rows: Row[];
}

const LONGEST = { context: 50, value: 200, options: 100, line: 400 };
/** Where more of a record's plain elements than this listen, they are its cells and not its controls. */
const MOST_PLAIN_CONTROLS = 2;

/** Rows in few words: a line for each record, and one for neighbours of one role. */
export function foldRows(rows: Row[]): Line[] {
  const lines: (Line & { role?: string })[] = [];
  for (const each of gatherRecords(withoutCopies(rows))) {
    const last = lines.at(-1);
    if ('rows' in each) {
      lines.push({ text: recordLine(each), rows: each.rows });
    } else if (last?.role === each.role && !each.input && last.text.length < LONGEST.line) {
      last.text += ` ${brief(each)}`;
      last.rows.push(each);
    } else {
      lines.push({ text: `${each.role} ${brief(each)}`, rows: [each], role: each.role });
    }
  }
  return lines;
}

/** Neighbours that differ in nothing but their numbers, as a calendar's squares do, become one. */
function withoutCopies(rows: Row[]): Folded[] {
  const kept: Folded[] = [];
  const wordsOf = ({ role, name, value, state, context, href }: Row) =>
    JSON.stringify([role, name, value, state, context, href]);
  for (const row of rows) {
    const last = kept.at(-1);
    if (last && (last.upTo ?? last.idx) === row.idx - 1 && wordsOf(last) === wordsOf(row)) {
      last.upTo = row.idx;
    } else {
      kept.push({ ...row });
    }
  }
  return kept;
}

export function span(numbers: number[]): string {
  return `[${numbers[0]}${numbers.length > 1 ? `-${numbers.at(-1)}` : ''}]`;
}

function numberOf({ idx, upTo }: Folded): string {
  return span(upTo ? [idx, upTo] : [idx]);
}

/** The record's text, with each control's number in front of its words. */
function recordLine({ rows, text }: RecordOfRows): string {
  const whole = rows.find(({ role, name }) => role === 'generic' && name === text);
  const inner = rows.filter((row) => row !== whole);
  const isCell = (row: Row) => row.role === 'generic' && !row.state && text.includes(row.name);
  const cells = inner.filter(isCell);
  const parts = [whole ? `- [${whole.idx}]` : '-'];
  let rest = ` ${text} `;
  for (const row of inner.filter((each) => cells.length <= MOST_PLAIN_CONTROLS || !isCell(each))) {
    const at = rest.indexOf(` ${row.name} `);
    if (at >= 0) {
      parts.push(plain(rest.slice(0, at)));
      rest = rest.slice(at + row.name.length + 1);
    }
    const role = /^(?:link|generic)$/.test(row.role) ? '' : `${row.role} `;
    parts.push(`${numberOf(row)} ${role}${quote(row.name)}${details(row)}`);
  }
  return [...parts, plain(rest)].filter(Boolean).join(' ');
}

function brief(row: Row): string {
  const { name, context, input } = row;
  const around = input ? ` does ${quote(context ?? '')} takes ${input}` : inContext(context);
  return `${numberOf(row)} ${name ? plain(name) : '""'}${details(row)}${around}`;
}

function inContext(context: string | undefined): string {
  // What tells twins apart is added at the end of a context.
  const parts = context?.split(' · ').map((part) => clip(part, LONGEST.context));
  return parts ? ` in ${quote(parts.join(' · '))}` : '';
}

function details({ value, state, options = [], href }: Row): string {
  const others = options.filter((option) => option !== value && option !== '');
  const shown = others.slice(0, countFitting(others, LONGEST.options));
  const more = others.length > shown.length ? [`+${others.length - shown.length}`] : [];
  const parts = [
    value && ` = ${quote(clip(value, LONGEST.value))}`,
    state?.length && ` (${state.join(', ')})`,
    others.length > 0 && ` {${[...shown.map(plain), ...more].join('|')}}`,
    href && ` to ${quote(href)}`,
  ];
  return parts.filter(Boolean).join('');
}

/** Quoted only where it could be taken for more than words. */
function plain(text: string): string {
  return /["[\]{}()|=\n]/.test(text) ? quote(text.trim()) : text.trim();
}
