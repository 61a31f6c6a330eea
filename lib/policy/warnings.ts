import type { ObservedRow } from '../protocol/row';
import type { Observation } from '../protocol/snapshot';
import { leading, normalise } from './phrases';
import { inModal } from './surroundings';
import {
  ASSENTS,
  commandsIrreversible,
  DECLINES,
  isIrreversible,
  warnsOfIrreversible,
} from './vocabulary';

/** These move through a page's steps, whatever stands above them. */
const MOVES_ON = leading('next|apply|go$|done|下一步');
const LINES_OF_A_QUESTION = 3;
const ASKS = /[?？]|are you sure|确定|确认|是否/i;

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
    warnsOfIrreversible(line) ||
    (ASKS.test(line) ? isIrreversible(line) : commandsIrreversible(line) && !isLabel(line));
  return [
    ...headings.filter((text) => text !== undefined).filter(commandsIrreversible),
    ...observation.text.split('\n').filter(warns),
  ];
}

/** A page can ask "Delete it?" with no modal. Only the last question above a Yes is the one it answers. */
function warningsAbove({ name }: ObservedRow, { text, rows }: Observation): string[] {
  if (!ASSENTS.test(normalise(name)) || MOVES_ON.test(normalise(name))) {
    return [];
  }
  const others = rows.filter((row) => row.name !== name && !DECLINES.test(normalise(row.name)));
  const isOtherControl = (line: string) =>
    others.some((row) => row.role === 'button' && row.name === line);
  const lines = text.split('\n');
  return lines.flatMap((line, at) => {
    const near = line.includes(name)
      ? lines.slice(Math.max(0, at - LINES_OF_A_QUESTION), at + 1)
      : [];
    const own = near.slice(near.findLastIndex(isOtherControl) + 1);
    const question = own.findLastIndex((each) => ASKS.test(each));
    return own
      .slice(Math.max(0, question))
      .filter((each) => warnsOfIrreversible(each) || (ASKS.test(each) && isIrreversible(each)));
  });
}
