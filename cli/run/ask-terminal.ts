import type { Answer, Escalation, Question } from '../../lib/protocol/question';
import { dialogText } from '../../lib/wording/describe-dialog';
import { formatRow } from '../../lib/wording/format-row';
import { note } from '../output/streams';
import type { InputLines } from './input-lines';
import { parseTypedDecision } from './typed-decision';

const ROWS_SHOWN = 30;
const USAGE =
  'Answer with: click N, type N TEXT, select N OPTION, press KEY, up, down, back, wait, done or stop.\n' +
  '"rows" lists every row, and "rows TEXT" those that match.';

export async function askForDecision(
  payload: Escalation,
  input: InputLines,
  signal: AbortSignal,
): Promise<Answer> {
  await input.discardTyped();
  showPage(payload);
  for (;;) {
    const line = await prompt('> ', input, signal);
    if (line === undefined) {
      return { kind: 'closed' };
    }
    const decision = parseTypedDecision(line);
    if (decision) {
      return { kind: 'decision', decision };
    }
    const sought = /^\s*rows\b(.*)/i.exec(line)?.[1]?.trim().toLowerCase();
    note(sought === undefined ? USAGE : matchingRows(payload, sought));
  }
}

export async function askToProceed(
  { need, message, url }: Extract<Question, { kind: 'user' }>,
  input: InputLines,
  signal: AbortSignal,
): Promise<Answer> {
  note(`\n${message}`, 'bold');
  note(url, 'dim');
  const approval = need === 'approval';
  const question = approval ? 'Go ahead?' : 'Deal with it in the browser. Continue?';
  return { kind: 'person', proceed: await askYesOrNo(question, !approval, input, signal) };
}

export async function askYesOrNo(
  question: string,
  byDefault: boolean,
  input: InputLines,
  signal = new AbortController().signal,
): Promise<boolean> {
  await input.discardTyped();
  const line = (
    await prompt(`${question} ${byDefault ? '[Y/n]' : '[y/N]'} `, input, signal)
  )?.trim();
  return /^y(es)?$/i.test(line ?? '') || (byDefault && line === '');
}

function showPage({ detail, title, url, rows, dialog, proposed }: Escalation): void {
  note(`\n${detail}`, 'bold');
  note(`${title}  ${url}`, 'dim');
  if (dialog) {
    note(
      `A dialog asks ${JSON.stringify(dialogText(dialog))}: "dialog accept" or "dialog dismiss".`,
    );
  }
  for (const row of rows.slice(0, ROWS_SHOWN)) {
    note(`  ${formatRow(row)}`);
  }
  if (rows.length > ROWS_SHOWN) {
    note(`  and ${rows.length - ROWS_SHOWN} more`, 'dim');
  }
  if (proposed) {
    const { op, target, value } = proposed;
    note(
      `Proposed: ${[op.toLowerCase(), target, value].filter((part) => part !== null).join(' ')}`,
    );
  }
  note(USAGE, 'dim');
}

function matchingRows({ rows }: Escalation, sought: string): string {
  const lines = rows.map(formatRow).filter((line) => line.toLowerCase().includes(sought));
  return lines.map((line) => `  ${line}`).join('\n') || 'No row matches.';
}

async function prompt(text: string, input: InputLines, signal: AbortSignal) {
  process.stderr.write(text);
  const line = await input.next(signal);
  if (line === undefined) {
    note('');
  }
  return line;
}
