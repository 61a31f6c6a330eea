/** Whether the goal asks for the control that a model has chosen. Only then may its act write, or use --allow-destructive. */
import { meaningOfLabel } from '../../language/labels';
import { without } from '../../language/lexicon';
import { addressWords, commands, hasStems, speaksOf } from '../../language/records';
import { terms } from '../../language/terms';
import { textOf } from '../../language/tokens';
import { completesVerb } from '../../policy/follow-on';
import type { Intent } from '../../policy/intent';
import type { Step } from '../../protocol/plan';
import type { ObservedRow } from '../../protocol/row';
import { inModal } from '../../protocol/row-kinds';
import { actsOf } from '../../protocol/step-record';
import type { Task } from '../../protocol/task';
import type { Proposal } from '../../step/step-context';
import { FIT, fitOf } from '../../verify/means';
import { namesControl } from '../named-controls';
import type { Run } from '../run';
import { allSteps } from './wishes';

function isLoss(label: string): boolean {
  const { commandsDeletion, commandsLoss } = meaningOfLabel(label);
  return commandsDeletion || commandsLoss;
}

/** "Delete the draft" permits a button by its verb, and "Delete account" has that too. */
function namesLoss({ goal, plan }: Task, row: ObservedRow, page: { title?: string; url: string }) {
  const here = `${page.title} ${addressWords(page.url)} ${row.facts.rowText}`;
  const isOnRecord = ({ record = [] }: Step) =>
    record.some(({ words, noun }) =>
      words ? hasStems(here, textOf(words)) : !noun || speaksOf(here, noun),
    );
  // Only beside the record may a label add to its verb what sort of thing it acts on.
  const asksForIt = (step: Step) =>
    step.kind === 'do' &&
    (isOnRecord(step)
      ? commands(row.name, step.verb, step.record, page) ||
        (terms(row.name).length === 1 && isLoss(step.verb))
      : commands(row.name, step.verb, step.record) &&
        without('commandPadding', without('selectedRecords', row.name)).length === 1);
  return allSteps(plan).some(
    (step) =>
      asksForIt(step) ||
      (step.permits && !step.record && step.target && fitOf(step.target, row) > FIT.none) ||
      (step.permits && hasStems(goal, row.name)),
  );
}

/** A yes to the page's question is asked for only if the act that raised it was. */
export function isAskedFor({ task, state }: Run, proposal: Proposal, intent: Intent): boolean {
  const { op, row, observation } = intent;
  const raiser = actsOf(state.steps).findLast((act) => act.row && !inModal(act.row, act.before));
  const wasAsked = () =>
    raiser?.row !== undefined &&
    (isLoss(raiser.row.name)
      ? namesLoss(task, raiser.row, raiser.before)
      : namesControl(task.plan, {
          ...proposal,
          source: 'llm',
          decision: { op: 'CLICK', target: raiser.row.idx, value: null, confidence: 1 },
          observation: { ...observation, dialog: undefined, modal: undefined, rows: [raiser.row] },
        }));
  if (op === 'DIALOG') {
    return wasAsked();
  }
  const destroys = row !== undefined && op !== 'TYPE_TEXT' && isLoss(row.name);
  const isNamed = destroys
    ? namesLoss(task, row, observation)
    : namesControl(task.plan, { ...proposal, source: 'llm' });
  const confirms = inModal(row, observation) && (!destroys || isLoss(raiser?.row?.name ?? ''));
  return isNamed || completesVerb(task.plan, intent, state.steps) || (confirms && wasAsked());
}
