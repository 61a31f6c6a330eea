import {
  CircleCheck,
  CircleHelp,
  CircleMinus,
  CirclePause,
  CircleStop,
  CircleX,
  FlaskConical,
  Hand,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  OctagonMinus,
} from 'lucide-preact';
import type { Entry } from '../protocol/history';
import { RUN_STATE_LABELS } from '../wording/run-state';

const LOOKS: Record<Entry['state'], [icon: LucideIcon, tone: string]> = {
  running: [LoaderCircle, 'active'],
  asking: [Hand, 'warning'],
  paused: [CirclePause, 'warning'],
  done: [CircleCheck, 'good'],
  rehearsed: [FlaskConical, 'neutral'],
  stopped: [CircleStop, 'neutral'],
  blocked: [OctagonMinus, 'bad'],
  exhausted: [Hourglass, 'bad'],
  failed: [CircleX, 'bad'],
  no_effect: [CircleMinus, 'warning'],
  unknown: [CircleHelp, 'warning'],
};

export function RunStatus({ state }: { state: Entry['state'] }) {
  const [Icon, tone] = LOOKS[state];
  return (
    <span class={`badge ${tone}`}>
      <Icon class={state === 'running' ? 'spinning' : ''} />
      {RUN_STATE_LABELS[state]}
    </span>
  );
}
