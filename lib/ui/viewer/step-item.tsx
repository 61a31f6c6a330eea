import type { Receipt } from '../../protocol/receipt';
import { describeWrite } from '../../wording/describe-request';
import { wordProblem } from '../../wording/word-problem';
import { PageLink } from '../page-link';
import { looksOf, stepWords } from '../step-looks';
import { formatMs, formatShare } from './format';
import { TimeSplit, totalMs } from './time-split';

const DECIDERS: Partial<Record<string, string>> = {
  jev: 'Jev',
  local: 'the local decider',
  llm: 'a language model',
  caller: 'the caller',
  replay: 'a replayed flow',
  escalation: 'an escalation',
  loop: 'the run itself',
};
const RUNGS = ['page not touched', '1, activation', '2, synthetic events', '3, real input'];

interface Props {
  receipt: Receipt;
  /** The step before it was on another page. */
  isNewPage: boolean;
  longestMs: number;
}

export function StepItem({ receipt, isNewPage, longestMs }: Props) {
  const [Icon, tone] = looksOf(receipt);
  const words = stepWords(receipt);
  const detail = wordProblem('pages', receipt.problem) ?? receipt.detail ?? '';
  const ms = totalMs(receipt);
  return (
    <li class={tone}>
      <span class="mark">
        <Icon />
      </span>
      <div class="field">
        <div class="row spread">
          <b>{words}</b>
          {ms > 0 && <span class="muted took">{formatMs(ms)}</span>}
        </div>
        {isNewPage && (
          <p class="muted">
            <PageLink url={receipt.url} />
          </p>
        )}
        {!words.includes(detail) && (
          <p>
            {receipt.op === 'DONE' && receipt.result === 'ok' && 'Verified by '}
            {detail}
          </p>
        )}
        <dl class="facts">
          {factsOf(receipt).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt> <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {receipt.pre_gate && <Rejected decision={receipt.pre_gate} />}
        <TimeSplit receipt={receipt} longestMs={longestMs} />
      </div>
    </li>
  );
}

function factsOf({ source, confidence, rung, effects, writes, reason, error_code }: Receipt) {
  const facts = {
    'Decided by': DECIDERS[source] ?? source,
    Confidence: source === 'loop' ? undefined : formatShare(confidence),
    Rung: rung === null ? undefined : RUNGS[rung],
    Effects: effects.join(', ') || (rung ? 'none seen' : undefined),
    Sent: writes?.map(describeWrite).join(', '),
    Reason: reason?.replaceAll('_', ' '),
    Code: error_code,
  };
  return Object.entries(facts).filter(([, value]) => value);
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
