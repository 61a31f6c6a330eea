import type { Receipt } from '../../protocol/receipt';
import { formatMs } from './format';

const PHASES = ['observe', 'decide', 'act', 'settle'] as const;

export function totalMs({ timing }: Receipt): number {
  return PHASES.reduce((sum, phase) => sum + (timing?.[phase] ?? 0), 0);
}

/** The bars of a run share one scale, on which `longestMs` is the full width. */
export function TimeSplit({ receipt, longestMs }: { receipt: Receipt; longestMs: number }) {
  const { timing } = receipt;
  if (!timing || totalMs(receipt) === 0) {
    return null;
  }
  return (
    <div class="split">
      <div class="bar">
        {PHASES.map((phase) => (
          <i key={phase} class={phase} style={{ width: `${(100 * timing[phase]) / longestMs}%` }} />
        ))}
      </div>
      <p class="muted">
        {PHASES.map((phase) => (
          <span key={phase} class={phase}>
            {phase} {formatMs(timing[phase])}{' '}
          </span>
        ))}
      </p>
    </div>
  );
}
