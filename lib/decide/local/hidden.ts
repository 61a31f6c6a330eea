/** What a closed tab, fold or menu has inside, where the page holds that already. */
import { meaningOfLabel } from '../../language/labels';
import { without } from '../../language/lexicon';
import { commands, setsState, speaksOf } from '../../language/records';
import { terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { verbOf } from '../../language/verbs';
import { isCalled } from '../../language/views';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { hasState, isInput } from '../../protocol/row-kinds';
import type { Scene } from './move';
import { opensMenu } from './record-page';

/** Hidden controls go with it, and neither its words nor its markup say that it does more than show them. */
function showsMore(row: ObservedRow): boolean {
  const { hides, submits, request } = row.facts;
  const { commits, irreversible } = meaningOfLabel(row.name);
  return Boolean(hides?.[0]) && !isInput(row) && !submits && !request && !commits && !irreversible;
}

/** A link to a hidden part of the page is a tab, though it has no such role. */
export function isTab(row: ObservedRow): boolean {
  const { href = '', popup } = row.facts;
  const isPane =
    showsMore(row) &&
    /#[\w-]+$/.test(href) &&
    !popup &&
    !hasState(row, 'collapsed') &&
    !verbOf(row.name);
  return row.role === 'tab' || isPane;
}

/** The row would show the step's field, or the control that the step names. */
export function hides(row: ObservedRow, step: Step, { page }: Scene): boolean {
  const { facts } = row;
  const fields = 'pairs' in step ? step.pairs.flatMap(({ field }) => field ?? []) : [];
  const names = [...fields, ...('on' in step ? [step.target] : [])].map(({ words }) =>
    without('stopWord', textOf(words)),
  );
  // The bare Delete under Attachments is not the record's.
  const isRecords = (label: string, verb: string) =>
    (commands(label, verb, step.record, page) &&
      (opensMenu(row) || terms(label).length > terms(verb).length)) ||
    setsState(label, verb, row);
  const isMeant = (label: string) =>
    step.kind === 'do' && step.record
      ? isRecords(label, step.verb)
      : names.some((name) => name[0] && name.every((term) => speaksOf(label, term))) ||
        (step.target !== undefined && isCalled(label, textOf(step.target.words)));
  return showsMore(row) && facts.hides?.some(isMeant) === true;
}
