import type { Intent } from './intent';
import { warningsAround } from './warnings';

/** All that a person was shown of an act. If any of it changes, their approval does not hold. */
export function approvalKey({ op, row, dropOn, value, observation }: Intent): string {
  return JSON.stringify([
    op,
    value,
    observation.url,
    observation.dialog?.message,
    row && warningsAround(row, observation),
    [row, dropOn].map(
      (one) => one && [one.idx, one.name, one.context, one.facts.rowText, one.facts.group],
    ),
  ]);
}
