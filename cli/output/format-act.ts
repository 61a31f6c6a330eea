import type { ActOutcome, Result } from '../../lib/protocol/requests';
import type { Snapshot, SnapshotDiff } from '../../lib/protocol/snapshot';
import { describeWrite } from '../../lib/wording/describe-request';
import { quote } from '../../lib/wording/format-row';
import { foldDiff, foldSnapshot } from './fold-page';
import { formatSnapshot, HINTS } from './format-page';

export function formatShown(shown: Snapshot | SnapshotDiff, { brief = false } = {}, hints = HINTS) {
  if ('added' in shown) {
    return foldDiff(shown, hints);
  }
  return brief ? foldSnapshot(shown, hints) : formatSnapshot(shown, hints);
}

/** What an act or a list of `asked` steps did, without the page. */
export function formatOutcome(result: Result<'act'> | Result<'steps'>, asked = 1): string {
  const { writes, downloads = [] } = result;
  const outcomes = 'steps' in result ? result.steps : [result];
  const lines = [
    ...('steps' in result ? stepLines(result.steps, asked) : actLines(result)),
    ...outcomes.map(({ returned }) => returned && `The tool answered: ${quote(returned)}`),
    ...writes.map((write) => `Sent ${describeWrite(write)}`),
    ...downloads.map(({ path, bytes }) => `Downloaded ${path} (${bytes} bytes)`),
  ];
  return lines.filter(Boolean).join('\n');
}

function actLines({ ok, rung, effects, reason }: ActOutcome) {
  const seen = effects.length > 0 ? `effects: ${effects.join(', ')}` : 'no effect seen';
  const made = `${seen}${rung > 0 ? ` (rung ${rung})` : ''}`;
  return ok ? [`ok: ${made}`, reason] : [`failed: ${reason ?? made}`, reason && rung > 0 && made];
}

function stepLines(steps: ActOutcome[], asked: number) {
  const last = steps.at(-1);
  if (!last || last.ok) {
    return [`ok: ${asked === 1 ? '1 step' : `all ${asked} steps`}`, last?.reason];
  }
  const [failure, ...rest] = actLines(last);
  const others = [
    steps.length > 1 && 'Those before it were made, so leave them out of the next call.',
    steps.length < asked && 'Those after it were not made.',
  ];
  return [`Step ${steps.length} of ${asked} ${failure}`, ...rest, others.filter(Boolean).join(' ')];
}
