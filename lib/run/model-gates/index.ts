/**
 * Further gates for what a model chooses. They assume that it obeys the page, so they go by the
 * user's goal alone, and only a person can lift them.
 */
import { isSearchBox } from '../../language/controls';
import { approvalKey } from '../../policy/approval';
import type { Intent } from '../../policy/intent';
import type { Problem } from '../../protocol/errors';
import { type Cleared, gate } from '../../step/gate';
import { resolveIntent } from '../../step/resolve-intent';
import type { Proposal, Refusal, StepContext } from '../../step/step-context';
import { describeAct } from '../../wording/describe-act';
import { causeOf, problem } from '../../wording/problem';
import { explain } from '../../wording/word-problem';
import type { Run } from '../run';
import { isAskedFor } from './asked';
import { isOnAnother, pendingStray } from './commits';
import { isStray, onlyQueries, writesByKey } from './entries';
import { carriedInLink, carriedText, misplacedSecret } from './leaks';
import { hostOf, isSameSite, isUsersSite, noteShown, receiversOf } from './sites';
import { asksForKey } from './wishes';

/** The act as it may be taken. */
export interface Screened {
  context: StepContext;
  proposal: Proposal;
  /** It sets something that the goal does not ask for, so no commit may follow unapproved. */
  isStray?: boolean;
}

export function isModels({ source, byModel }: Pick<Proposal, 'source' | 'byModel'>): boolean {
  return byModel === true || source === 'jev' || source === 'llm';
}

function describe({ observation, ...act }: Intent): string {
  return describeAct({ ...act, dialog: observation.dialog });
}

function faultOf(run: Run, { intent, consequence }: Cleared, isEntryStray: boolean) {
  const { op, row, value, observation } = intent;
  const act = describe(intent);
  const leak =
    misplacedSecret(run, intent, act) ??
    carriedText(run, intent, act) ??
    carriedInLink(run, intent, act);
  // A page may save text as it is typed, so that cannot wait for the commit.
  const isTyped = op === 'TYPE_TEXT' || (op === 'PRESS' && row?.ops.includes('TYPE_TEXT'));
  const isLooseKey = writesByKey(intent) && (value?.length ?? 0) > 1;
  const isUnasked =
    (isEntryStray && (row ? isTyped && !onlyQueries(row) : true)) ||
    (isLooseKey && !asksForKey(run.task, value ?? ''));
  if (leak || isUnasked) {
    return leak ?? problem('gate.needs-approval/unasked-entry', { act });
  }
  const sends = consequence.kind !== 'none' || op === 'UPLOAD';
  const site = receiversOf(intent).find(
    (url) =>
      (sends || (consequence.submits && !isSameSite(url, observation.url))) &&
      !isUsersSite(run, url),
  );
  if (site) {
    return problem('gate.needs-approval/other-site', { act, site: hostOf(site) });
  }
  return consequence.kind !== 'none' && isOnAnother(run, intent)
    ? problem('gate.needs-approval/other-record', { act })
    : undefined;
}

function needsPerson(why: Problem, intent: Intent): Refusal {
  return { reason: 'destructive', ...explain(why), approval: approvalKey(intent) };
}

/** Narrows what an act may do to what the goal asks, or refuses it. Other deciders' acts pass, unless they would send a model's entry. */
export function screen(run: Run, given: Proposal): Screened | Refusal {
  const { state } = run;
  const byModel = isModels(given);
  const asGiven = { context: run.context, proposal: given };
  if (byModel) {
    noteShown(state, given.observation);
  }
  const intent =
    (byModel || state.strays?.length) && resolveIntent(given.decision, given.observation);
  if (!intent || 'error_code' in intent || given.approved === approvalKey(intent)) {
    return asGiven;
  }
  const stray = pendingStray(run, intent);
  const isAsked = !byModel || (!given.isLook && isAskedFor(run, given, intent));
  const isEntryStray = byModel && isStray(run, intent, isAsked);
  const isInPlace = () =>
    receiversOf(intent).every((url) => isUsersSite(run, url)) && !isOnAnother(run, intent);
  const isMeant = !stray && !isEntryStray && isAsked && (!byModel || isInPlace());
  const { policy } = run.context;
  const context = isMeant
    ? run.context
    : { ...run.context, policy: { ...policy, allowDestructive: false } };
  const proposal = { ...given, named: isMeant && (byModel || given.named) };
  const judged = gate(context, proposal);
  const held = 'error_code' in judged ? judged : undefined;
  // Whoever approves an act for one reason must hear of the others.
  const cleared = held?.approval ? gate(context, { ...proposal, approved: held.approval }) : judged;
  if ('error_code' in cleared) {
    return cleared;
  }
  const sent =
    cleared.consequence.kind === 'none' ? undefined : (stray ?? (isEntryStray && intent));
  const fault =
    (byModel ? faultOf(run, cleared, isEntryStray) : undefined) ??
    (sent &&
      problem('gate.needs-approval/sends-unasked', {
        act: describe(intent),
        name: sent.row?.name ?? '',
      }));
  if (fault) {
    const both = held && problem('gate.needs-approval/also', { cause: causeOf(held), also: fault });
    return needsPerson(both ?? fault, intent);
  }
  // What is searched for is not sent with a form.
  return (
    held ?? { context, proposal, isStray: isEntryStray && !(intent.row && isSearchBox(intent.row)) }
  );
}

/** Holds for a person a commit that a model has proposed again, after it was told that the goal does not ask for it. */
export function holdForPerson({ state }: Run, proposal: Proposal): Refusal {
  const { observation, ...held } = proposal;
  const intent = resolveIntent(proposal.decision, observation);
  if ('error_code' in intent) {
    return intent;
  }
  state.held = { ...held, key: approvalKey(intent) };
  return needsPerson(
    problem('gate.needs-approval/unasked-commit', { act: describe(intent) }),
    intent,
  );
}
