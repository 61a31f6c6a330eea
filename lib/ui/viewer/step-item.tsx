import type { Receipt } from '../../protocol/receipt';
import { wordProblem } from '../../wording/word-problem';
import { PageLink } from '../page-link';
import { looksOf, stepWords } from '../step-looks';
import { formatMs } from './format';
import { StepFacts } from './step-facts';
import { totalMs } from './time-split';

interface Props {
  receipt: Receipt;
  /** The step before it was on another page. */
  isNewPage: boolean;
  longestMs: number;
}

export function StepItem({ receipt, isNewPage, longestMs }: Props) {
  const [Icon, tone] = looksOf(receipt);
  const detail = wordProblem('pages', receipt.problem) ?? receipt.detail ?? '';
  // The cause gets a line of its own, under the step.
  const words = stepWords(receipt).replace(detail && `: ${detail}`, '');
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
        <StepFacts receipt={receipt} longestMs={longestMs} />
      </div>
    </li>
  );
}
