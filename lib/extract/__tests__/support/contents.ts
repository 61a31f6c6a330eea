/** A page's contents as the content script reports them, written out by hand. */
import { describe, expect, test } from 'vitest';
import { readAsking } from '../../../language/asking';
import type { Fact } from '../../../protocol/facts';
import type { ObservedRow } from '../../../protocol/row';
import { findAnswer } from '../../answers/find-answer';
import type { Contents, Table } from '../../answers/finding';

const ORIGIN = 'http://127.0.0.1';

interface Page {
  at: string;
  title: string;
  /** "Status=Open", or "Status~Open" where only their places tie the two. */
  values?: string[];
  /** A heading under the title, above all the values and lines. */
  section?: string;
  place?: Fact['place'];
  lines?: string[];
  tables?: Table[];
  rows?: ObservedRow[];
}

/** Its cells are parted by `|`. A name in brackets is that of a card's field, which only a class gives. */
export function table(name: string, head: string, lines: string[]): Table {
  const names = head.split('|');
  const columns = names.map((each) => each.replace(/^\((.*)\)$/, '$1'));
  const rows = lines.map((line) =>
    Object.fromEntries(columns.map((column, at) => [column, line.split('|')[at] ?? ''])),
  );
  const headed = names.map((each) => (each.startsWith('(') ? '' : each));
  return { list: 1, name, columns, headed, rows, hasMore: false, isWhole: true };
}

export function row(role: string, name: string, value = '', facts = {}, options?: string[]) {
  const ops = { textbox: ['TYPE_TEXT'], combobox: ['SELECT'] }[role] ?? ['CLICK'];
  return { role, name, value, ops, options, facts: { origin: ORIGIN, ...facts } } as ObservedRow;
}

/** The answer to a question that is asked on this page. */
function answerOn(page: Page, question: string): string | undefined {
  const { at, title, section, place, values = [], lines = [], tables = [], rows = [] } = page;
  const [url, under] = [ORIGIN + at, section ? [title, section] : [title]];
  const labelled = values.map((each) => {
    const [label = '', text = ''] = each.split(/[=~]/);
    return { label, text, under, place, isWeak: each.includes('~') };
  });
  const passages = lines.map((text) => ({ text, under, place }));
  const cells = tables.flatMap((each) => each.rows.map((one) => Object.values(one).join(' ')));
  const contents = {
    page: { url, title, rows, text: [title, ...values, ...lines, ...cells].join('\n') },
    frames: [{ url, heads: [title], crumbs: [], labelled, marked: [], passages }],
    tables,
    isStart: true,
    isOpened: false,
    isResults: false,
  } as unknown as Contents;
  const asking = readAsking(question);
  const found = asking && findAnswer(asking, contents);
  return found?.kind === 'answer' ? found.text : undefined;
}

/** A question with no answer must get none. */
export function asked(about: string, page: Page, cases: [string, string?][]) {
  describe(about, () => {
    for (const [question, answer] of cases) {
      test(question, () => expect(answerOn(page, question)).toBe(answer));
    }
  });
}
