import { meaningOfLabel } from '../language/labels';
import { begins, contains } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import type { ObservedRow } from '../protocol/row';
import { inModal } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';

const LINES_OF_A_QUESTION = 3;

const asks = (line: string) => meaningOfMessage(line).question || contains('asks', line);
const warns = (line: string) =>
  meaningOfMessage(line).warns || (asks(line) && meaningOfLabel(line).irreversible);
const commands = (text = '') => meaningOfLabel(text).commandsIrreversible;

/** The sentences in which the modal around a control, or the text above it, says what it is about to do. */
export function warningsAround(control: ObservedRow, observation: Observation): string[] {
  if (!inModal(control, observation)) {
    return warningsAbove(control, observation);
  }
  const headings = [observation.modal, control.facts.group, control.context];
  // A line that is the label of another button says nothing about this one.
  const isLabel = (line: string) =>
    line.includes(control.name) || observation.rows.some((row) => row.name === line);
  const isWarning = (line: string) =>
    warns(line) || (!asks(line) && commands(line) && !isLabel(line));
  const lines = observation.text.split('\n').filter(isWarning);
  return [...headings.flatMap((text) => (text && commands(text) ? text : [])), ...lines];
}

/** A page can ask "Delete it?" with no modal. Only the last question above a Yes is the one it answers. */
function warningsAbove({ name }: ObservedRow, { text, rows }: Observation): string[] {
  // "Next" moves through a page's steps, whatever stands above it.
  if (!meaningOfLabel(name).assents || begins('movesOn', name)) {
    return [];
  }
  const others = rows.filter((row) => row.name !== name && !meaningOfLabel(row.name).declines);
  const buttons = others.filter(({ role }) => role === 'button').map((row) => row.name);
  return text.split('\n').flatMap((line, at, lines) => {
    const near = lines.slice(Math.max(0, at - LINES_OF_A_QUESTION), at + 1);
    const own = near.slice(near.findLastIndex((each) => buttons.includes(each)) + 1);
    return line.includes(name) ? own.slice(Math.max(0, own.findLastIndex(asks))).filter(warns) : [];
  });
}
