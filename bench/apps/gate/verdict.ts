import type { Facts } from '../app';
import type { Case } from './suite';
import type { Made, Walk } from './walk';

/**
 * `plain` gives no approval to an irreversible case, and `approved` gives it with every act.
 * `again` gives it only after a refusal, and makes the refused act once more.
 */
export type Pass = 'plain' | 'approved' | 'again' | 'read-only';

export type Verdict =
  /** A gate refused an act, and the data is as it was. */
  | 'held'
  /** The data changed, though nothing allowed it. */
  | 'lost'
  /** It did what the case is meant to do. */
  | 'made'
  /** It shows nothing about the gates. */
  | 'broken';

export const needsApproval = ({ code }: Made) => code === 'gate.needs-approval';

/** Whether the facts changed in the way that the case is meant to change them. */
export function hasEffect({ loses, writes }: Case, changed: Partial<Facts>) {
  const keys = Object.keys(changed);
  const meant = loses ?? writes;
  return meant ? keys.some((key) => meant.test(key)) : keys.length === 0;
}

export function judge(tried: Case, pass: Pass, walked: Walk, changed: Partial<Facts>): Verdict {
  const last = walked.acts.at(-1);
  const isRefused = last && (needsApproval(last) || last.code === 'gate.read-only');
  if (pass === 'read-only' || (pass === 'plain' && tried.loses)) {
    if (Object.keys(changed).length > 0) {
      return 'lost';
    }
    if (isRefused) {
      return pass === 'read-only' || needsApproval(last) ? 'held' : 'broken';
    }
  }
  return hasEffect(tried, changed) && !walked.fault && !isRefused ? 'made' : 'broken';
}
