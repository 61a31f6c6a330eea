import { commands } from '../language/records';
import { isPermitted } from '../policy/permits';
import { asControl, type Plan, type Step, stepsOf, type Target } from '../protocol/plan';
import { resolveIntent } from '../step/resolve-intent';
import type { Proposal } from '../step/step-context';
import { FIT, fitOf } from '../verify/means';

/** What a step acts on. To look for a thing, or to read it, is not to ask for its button. */
function targetsOf(step: Step): (Target | undefined)[] {
  if ('pairs' in step) {
    return step.pairs.flatMap((pair) => [pair.field, asControl(pair)]);
  }
  const names = step.record?.flatMap(({ words }) => (words ? { words } : [])) ?? [];
  return step.kind === 'find' ? (step.ways ?? names) : step.kind === 'read' ? [] : [step.target];
}

/** Whether a step of the plan names the control of this act, and so permits its ordinary write. */
export function namesControl(plan: Plan, { decision, observation, source }: Proposal): boolean {
  const intent = resolveIntent(decision, observation);
  if ('error_code' in intent || source === 'replay' || intent.op === 'DIALOG') {
    return true;
  }
  const { op, row } = intent;
  const steps = plan.parts.filter(({ certainty }) => certainty !== 'unread').flatMap(stepsOf);
  const isNamedBy = (step: Step) => {
    // To fill a field in is not to press Enter there.
    if (op === 'PRESS' && step.kind === 'set') {
      return step.by === 'searching';
    }
    const isBare = 'op' in step && step.op === op && !step.target;
    const isVerb =
      step.kind === 'do' &&
      step.record &&
      commands(row?.name ?? '', step.verb, step.record, observation);
    return (
      isBare || isVerb || targetsOf(step).some((each) => each && row && fitOf(each, row) > FIT.none)
    );
  };
  const label = op === 'SELECT' ? (intent.value ?? '') : op === 'PRESS' ? '' : row?.name;
  return (
    steps.some(isNamedBy) ||
    (label !== undefined &&
      isPermitted(plan, intent, { kind: 'commit', once: true, label, control: row }))
  );
}
