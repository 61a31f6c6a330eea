import { meaningOfLabel } from '../language/labels';
import { meaningOfMessage } from '../language/messages';
import type { ObservedRow } from '../protocol/row';
import { inModal } from '../protocol/row-kinds';
import type { Observation } from '../protocol/snapshot';
import { languageOf } from './labels';

const LINES_OF_A_QUESTION = 3;

function testsIn(lang: string | undefined) {
  const asks = (line: string) => meaningOfMessage(line, lang).asks;
  const warns = (line: string) =>
    meaningOfMessage(line, lang).warns || (asks(line) && meaningOfLabel(line, lang).irreversible);
  const commands = (text = '') => meaningOfLabel(text, lang).commandsIrreversible;
  return { asks, warns, commands };
}

/** The sentences in which the modal around a control, or the text above it, says what it is about to do. */
export function warningsAround(control: ObservedRow, observation: Observation): string[] {
  if (!inModal(control, observation)) {
    return warningsAbove(control, observation);
  }
  const { asks, warns, commands } = testsIn(languageOf(control, observation));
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
function warningsAbove(control: ObservedRow, page: Observation): string[] {
  const [{ name }, { text, rows }, lang] = [control, page, languageOf(control, page)];
  const { assents, movesOn } = meaningOfLabel(name, lang);
  // "Next" moves through a page's steps, whatever stands above it.
  if (!assents || movesOn) {
    return [];
  }
  const { asks, warns } = testsIn(lang);
  const others = rows.filter(
    (row) => row.name !== name && !meaningOfLabel(row.name, lang).declines,
  );
  const buttons = others.filter(({ role }) => role === 'button').map((row) => row.name);
  return text.split('\n').flatMap((line, at, lines) => {
    const near = lines.slice(Math.max(0, at - LINES_OF_A_QUESTION), at + 1);
    const own = near.slice(near.findLastIndex((each) => buttons.includes(each)) + 1);
    return line.includes(name) ? own.slice(Math.max(0, own.findLastIndex(asks))).filter(warns) : [];
  });
}
