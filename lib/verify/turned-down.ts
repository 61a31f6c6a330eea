import type { Problem } from '../protocol/errors';
import type { StepRecord } from '../protocol/step-record';
import { mainWrites } from '../protocol/writes';
import { describeOutcome } from '../wording/describe-request';
import { problem } from '../wording/problem';
import type { Evidence } from './evidence';
import { wasFormRefused } from './form-refused';
import { checkRecording } from './recording';
import { failedWrite } from './writes';

/** These say that the site has seen the values, and will not have them. */
const REFUSALS = /\/(?:page-error|field-invalid|form-came-back|not-sent)$/;
/** A field would not take the value: it is too long, say, or no option. */
const UNFIT = /^act\.(?:no-option|text-rejected|invalid-value)$/;
/** A sign-in that has run out, a timeout and a rate limit are not about the values. */
const REJECTS = /^4(?!01|08|29)/;

const saved = ({ once, traffic, row }: StepRecord) =>
  once &&
  !row?.facts.form?.secrets.includes('password') &&
  mainWrites(traffic).some(({ outcome }) => outcome === 'accepted');

const wasAnswered = ({ traffic }: StepRecord) =>
  mainWrites(traffic).some(({ outcome }) => outcome === 'accepted' || outcome === 'bad-body');

/**
 * Why the site turned a recorded flow's values down, if it did. Only `turned-down` says that nothing
 * was kept, so that the same record may be tried again.
 */
export function refusalOfValues(evidence: Evidence, found?: Problem): Problem | undefined {
  const { acts, steps } = evidence;
  const unfit = steps.slice(-1).find(({ receipt }) => UNFIT.test(receipt.error_code ?? ''));
  const { refusal = found } = checkRecording(evidence);
  const { write, step = unfit ?? acts.findLast(({ once }) => once) } = failedWrite(evidence) ?? {};
  const isRejected = write?.outcome === 'bad-body' || REJECTS.test(String(write?.status));
  const cause = write
    ? isRejected && problem('run.blocked/write-failed', { outcome: describeOutcome(write) })
    : (unfit?.receipt.problem ?? (REFUSALS.test(refusal?.code ?? '') && refusal));
  if (!cause) {
    return undefined;
  }
  if (acts.some((act) => act !== step && saved(act))) {
    return problem('run.blocked/partly-turned-down', { cause });
  }
  const writer = acts.findLast(({ traffic }) => mainWrites(traffic).length > 0);
  const mayBeKept = writer && wasAnswered(writer) && !wasFormRefused(writer, evidence);
  return problem(mayBeKept ? 'run.blocked/maybe-kept' : 'run.blocked/turned-down', { cause });
}
