import type { Row } from '../../lib/protocol/row';
import { quote } from '../../lib/wording/format-row';
import { gatherRecords, type RecordOfRows } from './records-of-rows';
import { clip, countFitting } from './room';
import { tellingContexts } from './telling-contexts';

type Folded = Row & { upTo?: number };

export interface Line {
  text: string;
  rows: Row[];
  /** Those that it shows. */
  contexts?: string[];
}

const LONGEST = { value: 200, options: 100, someOptions: 40, line: 400 };
/** Where more of a record's plain elements than this listen, they are its cells and not its controls. */
const MOST_PLAIN_CONTROLS = 2;

/**
 * Rows in few words: a line for each record, and one for neighbours of one role. `page` is all the rows
 * that there are, if that is known.
 */
export function foldRows(rows: Row[], page?: Row[]): Line[] {
  const contextOf = tellingContexts(page ?? rows, page !== undefined);
  const lines: (Line & { role?: string })[] = [];
  for (const each of gatherRecords(withoutCopies(rows))) {
    if ('rows' in each) {
      lines.push({ text: recordLine(each), rows: each.rows });
      continue;
    }
    const [last, context] = [lines.at(-1), contextOf(each)];
    const text = brief(each, context);
    if (last?.role === each.role && !each.input && last.text.length < LONGEST.line) {
      last.text += ` ${text}`;
      last.rows.push(each);
      last.contexts?.push(context);
    } else {
      const { role } = each;
      lines.push({ text: `${role} ${text}`, rows: [each], role, contexts: [context] });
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
  const controls = inner.filter((each) => cells.length <= MOST_PLAIN_CONTROLS || !isCell(each));
  const between: string[] = [];
  let rest = ` ${text} `;
  for (const { name } of controls) {
    const at = rest.indexOf(` ${name} `);
    between.push(at >= 0 ? plain(rest.slice(0, at)) : '');
    rest = at >= 0 ? rest.slice(at + name.length + 1) : rest;
  }
  between.push(plain(rest));
  const parts = controls.flatMap((row, at) => {
    const role = /^(?:link|generic)$/.test(row.role) ? '' : `${row.role} `;
    // Quotes part a name from the words next to it.
    const name = role || between[at + 1] || !row.name ? quote(row.name) : plain(row.name);
    return [`${numberOf(row)} ${role}${name}${details(row)}`, between[at + 1]];
  });
  return [whole ? `- [${whole.idx}]` : '-', between[0], ...parts].filter(Boolean).join(' ');
}

function brief(row: Row, context: string): string {
  const { name, input } = row;
  const around = input
    ? ` does ${quote(row.context ?? '')} takes ${input}`
    : context && ` in ${quote(context)}`;
  return `${numberOf(row)} ${name ? plain(name) : '""'}${details(row)}${around}`;
}

function details({ role, name, value, state = [], options = [], href }: Row): string {
  const others = options.filter((option) => option !== value && option !== '');
  // Of a list that does not fit, a few show the kind as well as many do.
  const fits = countFitting(others, LONGEST.options) === others.length;
  const shown = fits ? others : others.slice(0, countFitting(others, LONGEST.someOptions));
  const isList = role === 'combobox';
  const states = state.filter(
    (each) => each !== 'collapsed' && !(each === 'required' && name.endsWith('*')),
  );
  const more = others.length > shown.length ? [`+${others.length - shown.length}`] : [];
  const parts = [
    state.includes('collapsed') && !isList && ' ▾',
    value && !(isList && value === name) && ` = ${quote(clip(value, LONGEST.value))}`,
    states.length > 0 && ` (${states.join(', ')})`,
    others.length > 0 && ` {${[...shown.map(plain), ...more].join('|')}}`,
    href && ` to ${quote(href)}`,
  ];
  return parts.filter(Boolean).join('');
}

/** Quoted only where it could be taken for more than words. */
function plain(text: string): string {
  return /["[\]{}()|=▾\n]/.test(text) ? quote(text.trim()) : text.trim();
}
