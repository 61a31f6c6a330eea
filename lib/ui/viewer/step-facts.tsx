import type { Effect } from '../../protocol/effects';
import type { Receipt } from '../../protocol/receipt';
import { describeWrite } from '../../wording/describe-request';
import { formatShare } from './format';
import { TimeSplit } from './time-split';

const DECIDERS: Record<Receipt['source'], string | undefined> = {
  jev: 'Jev',
  local: 'the local decider',
  llm: 'a language model',
  caller: 'the caller',
  replay: 'a replayed flow',
  escalation: 'whoever was asked',
  loop: undefined,
};
/** The others give no confidence of their own, and their receipts say 1. */
const ESTIMATORS: Receipt['source'][] = ['jev', 'local', 'llm'];
const RUNGS = ['page not touched', '1, activation', '2, synthetic events', '3, real input'];

const EFFECTS: Record<Effect, string> = {
  navigation: 'another page loaded',
  tab: 'a tab opened or closed',
  dialog: 'a dialog opened or closed',
  download: 'a download began',
  request: 'the site was contacted',
  dom: 'the page changed',
  attribute: 'the page changed',
  value: 'a field changed',
  checked: 'a box changed',
  scroll: 'the page scrolled',
  focus: 'the focus moved',
  media: 'a player started or stopped',
  storage: 'the page stored something',
  cookie: 'a cookie changed',
  canvas: 'a drawing changed',
};

/** What anybody may want to know of a step, and then, folded away, what a developer may. */
export function StepFacts({ receipt, longestMs }: { receipt: Receipt; longestMs: number }) {
  const { source, confidence, rung, effects, writes, reason, error_code, pre_gate } = receipt;
  const wasDecided = error_code !== 'escalation.failed';
  const isEstimate = wasDecided && ESTIMATORS.includes(source);
  const seen = [...new Set(effects.map((effect) => EFFECTS[effect]))];
  const plain = {
    'Decided by': wasDecided ? DECIDERS[source] : undefined,
    Seen: seen.join(', '),
    Sent: writes?.map(describeWrite).join(', '),
  };
  const technical = {
    Confidence: isEstimate ? formatShare(confidence) : undefined,
    Rung: rung === null ? undefined : RUNGS[rung],
    Effects: effects.join(', ') || (rung ? 'none seen' : undefined),
    Reason: reason?.replaceAll('_', ' '),
    Code: error_code,
  };
  return (
    <>
      <Facts facts={plain} />
      <details class="technical">
        <summary>Details</summary>
        <Facts facts={technical} />
        {pre_gate && <Rejected decision={pre_gate} />}
        <TimeSplit receipt={receipt} longestMs={longestMs} />
      </details>
    </>
  );
}

function Facts({ facts }: { facts: Record<string, string | undefined> }) {
  const known = Object.entries(facts).filter(([, value]) => value);
  if (known.length === 0) {
    return null;
  }
  return (
    <dl class="facts">
      {known.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt> <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

function Rejected({ decision }: { decision: NonNullable<Receipt['pre_gate']> }) {
  const { op, target, confidence, reason } = decision;
  return (
    <p class="rejected">
      Rejected first: {op}
      {target !== null && ` on row ${target}`}, at {formatShare(confidence)} (
      {reason.replaceAll('_', ' ')})
    </p>
  );
}
