import { FLOW_VERSION, type Flow, flowSchema, MOST_FLOW_STEPS } from '../../protocol/flow';
import { holdsToken } from '../../redact/mask';
import { ProblemError } from '../../wording/word-problem';
import { withoutTokens } from '../secrets';
import type { Taught } from './to-steps';

/** A recorded flow. An address that was loaded before anything else is where it starts. */
export function newFlow(
  start: Pick<Flow, 'id' | 'url' | 'looks'> & { name: string },
  taught: Taught,
): Flow {
  const first = taught.steps.findIndex(({ op }) => op !== 'GO');
  if (first < 0) {
    throw new ProblemError('record.empty/nothing-done');
  }
  const url = taught.steps[first - 1]?.value ?? start.url;
  const steps = taught.steps.slice(first);
  if (steps.length > MOST_FLOW_STEPS) {
    throw new ProblemError('args.invalid/flow-too-long', {
      steps: steps.length,
      most: MOST_FLOW_STEPS,
    });
  }
  const needsFile = steps.some(({ op }) => op === 'UPLOAD');
  return flowSchema.parse({
    ...start,
    ...taught,
    v: FLOW_VERSION,
    recorded: true,
    goal: start.name,
    url: withoutTokens(url),
    steps,
    fixed: [],
    needs_caller: Boolean(taught.secrets?.length) || needsFile || holdsToken(url),
    checks: { expect: [], expect_url: [], pause_before: [], allow_site: [] },
    whole: true,
    repairs: 0,
    used_at: new Date().toISOString(),
    in_doubt: false,
  } satisfies Flow);
}
