import { meaningOfLabel } from '../language/labels';
import { begins, contains } from '../language/lexicon';
import { meaningOfMessage } from '../language/messages';
import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';
import { inModal } from './surroundings';

const LINES_OF_A_QUESTION = 3;

const asks = (line: string) => meaningOfMessage(line).asks || contains('asks', line);

/** The sentences in which the modal around a control, or the text above it, says what it is about to do. */
export function warningsAround(control: ObservedRow, observation: Observation): string[] {
  if (!inModal(control, observation)) {
    return warningsAbove(control, observation);
  }
  const headings = [observation.modal, control.facts.group, control.context];
  // A line that is the label of another button says nothing about this one.
  const isLabel = (line: string) =>
    line.includes(control.name) || observation.rows.some((row) => row.name === line);
  const warns = (line: string) =>
    meaningOfMessage(line).warns ||
    (asks(line)
      ? meaningOfLabel(line).irreversible
      : meaningOfLabel(line).commandsIrreversible && !isLabel(line));
  return [
    ...headings
      .filter((text) => text !== undefined)
      .filter((text) => meaningOfLabel(text).commandsIrreversible),
    ...observation.text.split('\n').filter(warns),
  ];
}

/** A page can ask "Delete it?" with no modal. Only the last question above a Yes is the one it answers. */
function warningsAbove({ name }: ObservedRow, { text, rows }: Observation): string[] {
  // "Next" moves through a page's steps, whatever stands above it.
  if (!meaningOfLabel(name).assents || begins('movesOn', name)) {
    return [];
  }
  const others = rows.filter((row) => row.name !== name && !meaningOfLabel(row.name).declines);
  const isOtherControl = (line: string) =>
    others.some((row) => row.role === 'button' && row.name === line);
  const lines = text.split('\n');
  return lines.flatMap((line, at) => {
    const near = line.includes(name)
      ? lines.slice(Math.max(0, at - LINES_OF_A_QUESTION), at + 1)
      : [];
    const own = near.slice(near.findLastIndex(isOtherControl) + 1);
    const question = own.findLastIndex((each) => asks(each));
    return own
      .slice(Math.max(0, question))
      .filter(
        (each) => meaningOfMessage(each).warns || (asks(each) && meaningOfLabel(each).irreversible),
      );
  });
}
