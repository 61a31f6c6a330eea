import { JevwError, toDetail } from '../../protocol/errors';
import type { Verdict } from '../decider';

/** A server's failure is escalated under its own code. Anything else is not the server's. */
export function toOutage(error: unknown): Verdict {
  if (!(error instanceof JevwError)) {
    throw error;
  }
  return { kind: 'abstain', reason: 'jev_outage', ...toDetail(error) };
}
