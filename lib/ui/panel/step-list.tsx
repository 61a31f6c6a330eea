import { LoaderCircle } from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isIntent } from '../../protocol/is-intent';
import type { Receipt } from '../../protocol/receipt';
import { describeIntent } from '../../wording/describe-step';
import { looksOf, stepWords } from '../step-looks';
import { foldWaits } from './run-book';

const NEAR_END_PX = 24;

export function StepList({ receipts, live }: { receipts: Receipt[]; live: boolean }) {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);

  useLayoutEffect(() => {
    if (following.current) {
      log.current?.scrollTo({ top: log.current.scrollHeight });
    }
  }, [receipts]);

  function noteScroll({ scrollHeight, scrollTop, clientHeight }: HTMLElement): void {
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }

  if (receipts.length === 0 && !live) {
    return null;
  }
  return (
    <div
      class="steps"
      role="log"
      aria-label="Steps"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a long list scrolls, by keyboard too
      tabIndex={0}
      ref={log}
      onScroll={(event) => noteScroll(event.currentTarget)}
    >
      {receipts.length === 0 && <p class="muted">No steps yet.</p>}
      <ol>
        {foldWaits(receipts).map((receipt) => (
          <Step
            key={receipt.step}
            receipt={receipt}
            isLatest={live && receipt === receipts.at(-1)}
          />
        ))}
      </ol>
    </div>
  );
}

function Step({ receipt, isLatest }: { receipt: Receipt; isLatest: boolean }) {
  if (isLatest && isIntent(receipt)) {
    return (
      <li class="noted active">
        <LoaderCircle class="spinning" />
        <span>{describeIntent(receipt)}…</span>
      </li>
    );
  }
  const [Icon, tone] = looksOf(receipt);
  return (
    <li class={`noted ${tone}`} title={`Decided by ${receipt.source}`}>
      <Icon />
      <span>{stepWords(receipt)}</span>
    </li>
  );
}
