import {
  CircleCheck,
  CirclePause,
  CircleStop,
  CircleX,
  Hand,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  OctagonMinus,
} from 'lucide-preact';
import type { RunSummary } from '../protocol/run';
import { RUN_STATE_LABELS, type RunState, runState } from '../wording/run-state';

const LOOKS: Record<RunState, [icon: LucideIcon, tone: string]> = {
  running: [LoaderCircle, 'active'],
  asking: [Hand, 'warning'],
  paused: [CirclePause, 'warning'],
  done: [CircleCheck, 'good'],
  stopped: [CircleStop, 'neutral'],
  blocked: [OctagonMinus, 'bad'],
  exhausted: [Hourglass, 'bad'],
  failed: [CircleX, 'bad'],
};

export function RunStatus({ run }: { run: RunSummary }) {
  const state = runState(run);
  const [Icon, tone] = LOOKS[state];
  return (
    <span class={`badge ${tone}`}>
      <Icon class={state === 'running' ? 'spinning' : ''} />
      {RUN_STATE_LABELS[state]}
    </span>
  );
}
