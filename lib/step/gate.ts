import { meaningOfLabel } from '../language/labels';
import { mentions } from '../language/terms';
import { approvalKey } from '../policy/approval';
import { judgeConsequence } from '../policy/consequence';
import { completesVerb, savesChange } from '../policy/follow-on';
import { type Consequence, type Intent, ONLY_LOOKS } from '../policy/intent';
import { isPermitted } from '../policy/permits';
import { findRepeat } from '../policy/repeats';
import { isChallengeControl, isStrayEntry, type Wall } from '../policy/walls';
import { warningsAround } from '../policy/warnings';
import { SINGLE_STEP_OPS } from '../protocol/ops';
import type { PageDriver } from '../protocol/page-driver';
import { readWords } from '../validate/word-list';
import { describeAct } from '../wording/describe-act';
import type { ProblemArgs } from '../wording/problem';
import { explain } from '../wording/word-problem';
import { checkHardLimits, holdsSecret, limitOf } from './limits';
import { resolveIntent } from './resolve-intent';
import type { Policy, Proposal, Refusal, StepContext } from './step-context';

export interface Cleared {
  intent: Intent;
  consequence: Consequence;
}

/** The gates that every act passes, whoever decided it. */
export function gate({ policy, steps, page }: StepContext, proposal: Proposal): Cleared | Refusal {
  const { op } = proposal.decision;
  if (policy.goal !== null && SINGLE_STEP_OPS.some((each) => each === op)) {
    const why = explain('act.unsupported-op/single-step', { operation: op });
    return { reason: 'unsupported_op', ...why };
  }
  const intent = resolveIntent(proposal.decision, proposal.observation);
  if ('error_code' in intent) {
    return intent;
  }
  const judged = judgeConsequence(intent);
  const consequence: Consequence =
    proposal.suspect && !ONLY_LOOKS.has(intent.op)
      ? { ...judged, kind: 'irreversible', once: true, control: judged.control ?? intent.row }
      : judged;
  const cleared = { intent, consequence };
  const repeat = findRepeat(intent, consequence, steps, policy.plan);
  return (
    checkHardLimits(intent, consequence, policy) ??
    checkWriteLimit(cleared, policy, page) ??
    checkWall(intent, proposal, policy) ??
    checkWithheld(cleared) ??
    checkGo(intent, proposal) ??
    (repeat ? { reason: 'stuck', ...explain(repeat) } : undefined) ??
    checkConsent(cleared, proposal, policy, steps) ??
    cleared
  );
}

/** It would pass the gates, and commits nothing. */
export function isHarmless(context: StepContext, proposal: Proposal): boolean {
  const cleared = gate(context, proposal);
  return 'consequence' in cleared && !cleared.consequence.once;
}

export function wallRefusal(wall: Wall): Refusal {
  return { reason: 'blocked', ...explain(`run.needs-user/${wall}`), wall };
}

/** The wire gate sees no write over a socket, and none to the page's own storage, so words count here too. */
function checkWriteLimit(
  { intent, consequence }: Cleared,
  policy: Policy,
  page: PageDriver,
): Refusal | undefined {
  const limit = limitOf(policy, intent.observation.url, intent.row?.facts.origin ?? '');
  const { kind, once, label } = consequence;
  const refusal = (code: 'gate.read-only/act' | 'gate.read-only/socket') =>
    ({
      reason: 'blocked',
      ...explain(code, { act: describeIntent(intent, consequence) }),
    }) as const;
  if (limit === 'rehearse') {
    return once && page.hasSocket() ? refusal('gate.read-only/socket') : undefined;
  }
  // "Submit" and "Apply" may only search.
  const saysItWrites = () => meaningOfLabel(label).commits && !meaningOfLabel(label).assents;
  const writes = limit && (kind === 'irreversible' || (kind === 'commit' && saysItWrites()));
  return writes ? refusal('gate.read-only/act') : undefined;
}

function checkWall(intent: Intent, { source }: Proposal, policy: Policy): Refusal | undefined {
  const { op, row, value } = intent;
  if (row && !ONLY_LOOKS.has(op) && isChallengeControl(row)) {
    return wallRefusal('challenge');
  }
  const isOwnChoice = op === 'TYPE_TEXT' && source !== 'caller' && source !== 'escalation';
  const isModels = source === 'jev' || source === 'llm';
  const maySignIn = isModels ? Object.keys(policy.secrets).length > 0 : holdsSecret(intent, policy);
  if (
    row &&
    isOwnChoice &&
    !maySignIn &&
    isStrayEntry(row, intent.observation, policy.goal ?? '')
  ) {
    return wallRefusal('sign-in');
  }
  const field = op === 'TYPE_TEXT' ? row?.facts.secret : undefined;
  const isGiven = holdsSecret(intent, policy) || policy.goal?.includes(value ?? '');
  // A model that guesses at a password can lock the account.
  if (field && field !== 'card' && !isGiven && isModels) {
    return wallRefusal(field === 'code' ? 'code' : 'sign-in');
  }
  return undefined;
}

/** A page's text may talk a model into an address that the page could not make it click. A look's address is a link's. */
function checkGo({ op }: Intent, { source, byModel, isLook }: Proposal): Refusal | undefined {
  return op === 'GO' && !isLook && (byModel || source === 'jev' || source === 'llm')
    ? { reason: 'unsupported_op', ...explain('act.unsupported-op/not-for-models') }
    : undefined;
}

function checkWithheld({ consequence }: Cleared): Refusal | undefined {
  return consequence.control?.facts.part === 'withheld'
    ? { reason: 'blocked', ...explain('act.stale/text-changed') }
    : undefined;
}

function checkConsent(
  cleared: Cleared,
  proposal: Proposal,
  policy: Policy,
  steps: StepContext['steps'],
): Refusal | undefined {
  const { intent, consequence } = cleared;
  if (proposal.approved !== undefined && proposal.approved === approvalKey(intent)) {
    return undefined;
  }
  const act = () => describeIntent(intent, consequence);
  const needsPerson = (reason: Refusal['reason'], ...why: ProblemArgs): Refusal => ({
    reason,
    ...explain(...why),
    approval: approvalKey(intent),
  });
  const word = findPauseWord(cleared, policy.pauseBefore);
  if (word !== undefined) {
    return needsPerson('pause', 'gate.needs-approval/pause-word', { act: act(), word });
  }
  if (consequence.kind === 'irreversible') {
    return policy.allowDestructive
      ? undefined
      : needsPerson('destructive', 'gate.needs-approval/irreversible', { act: act() });
  }
  const { plan } = policy;
  if (
    consequence.kind === 'none' ||
    proposal.confirmed ||
    !plan ||
    isPermitted(plan, intent, consequence) ||
    [completesVerb, savesChange].some((follows) => follows(plan, intent, steps))
  ) {
    return undefined;
  }
  return { reason: 'unasked_commit', ...explain('gate.refused/unasked-commit', { act: act() }) };
}

function findPauseWord({ intent, consequence }: Cleared, pauseWords: string[]): string | undefined {
  const { op, row, dropOn, value } = intent;
  if (ONLY_LOOKS.has(op)) {
    return undefined;
  }
  const labels = [
    row?.name,
    row?.facts.text,
    dropOn?.name,
    consequence.label,
    op === 'SELECT' ? value : '',
  ];
  return readWords(pauseWords).find((word) =>
    labels.some((label) => label && mentions(label, word)),
  );
}

function describeIntent({ observation, ...act }: Intent, { submits, label }: Consequence): string {
  const warning = act.row && warningsAround(act.row, observation).at(-1);
  const standsFor = submits ? label : undefined;
  return describeAct({ ...act, dialog: observation.dialog, warning, standsFor });
}
