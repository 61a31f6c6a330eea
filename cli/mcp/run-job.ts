import type { RunResult } from '../../lib/protocol/run';
import { describeStep } from '../../lib/wording/describe-step';
import type { RunHooks } from '../client/jevw-client';
import type { ToolCall, ToolContext } from './add-tool';
import { forAgent } from './for-agent';
import { Job } from './job';

/** A run that the agent can poll, answer and resume. */
export function startRunJob(
  { jobs, permissions }: ToolContext,
  { askPerson }: ToolCall,
  run: (hooks: RunHooks) => Promise<RunResult>,
  files?: string[],
): Job {
  const job = new Job(async (self) => {
    const result = await run({
      onStart: (id) => self.started(id),
      onStep: (receipt) => self.progress(describeStep(receipt, 'mcp')),
      onEscalation: (escalation, signal) => self.escalate(escalation, signal),
      onApproval:
        askPerson && (({ message, url }, signal) => self.askPerson(`${message}\n${url}`, signal)),
      signal: self.stopper.signal,
    });
    return { ...forAgent(result, 'reason'), session: permissions.ownName(result.session) };
  });
  jobs.add(job, files);
  return job;
}
