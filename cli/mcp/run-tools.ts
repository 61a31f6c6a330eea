import { SINGLE_STEP_OPS } from '../../lib/protocol/ops';
import { runOptionsSchema } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';
import { ACTS, addTool, READS, type ToolContext } from './add-tool';
import { APPROVE, PLACE, READ_ONLY, RUN_ID, STEP, targetOf, WAIT_S } from './inputs';
import { report } from './report';
import { startRunJob } from './run-job';

const words = (what: string) => z.array(z.string().min(1)).optional().describe(what);

const RUN = {
  description:
    "Carries out a goal in the user's logged-in browser, and verifies it: one call, and no page for you to read. Word it as steps that name " +
    'controls: "put Lisbon in Destination, untick Flexible and click Search". The status is done, blocked ' +
    'or exhausted; or escalated, when you are to choose the next step with `answer`; or running, to `poll`.',
  input: {
    goal: z.string(),
    url: z
      .string()
      .optional()
      .describe("Where to start. Leave it out to go on in the session's tab."),
    expect: words('Texts that must be on the page for the goal to count as done.'),
    expect_url: words('Parts that the final address must have.'),
    vars: z.record(z.string(), z.string()).optional().describe('Values for {NAME} in the goal.'),
    files: words('The paths that the run may upload, inside the folders that the user named.'),
    allow_site: words('The only hosts that the run may load.'),
    pause_before: words('Stops for the user before any control with one of these words.'),
    decider: runOptionsSchema.shape.decider.describe('"caller" escalates every step to you.'),
    no_replay: z
      .boolean()
      .optional()
      .describe("Neither use nor record a flow, or the site's memory."),
    max_cycles: runOptionsSchema.shape.max_cycles,
    proof: runOptionsSchema.shape.proof.describe('The least grade of proof that counts as done.'),
    read_only: READ_ONLY,
    rehearse: z
      .boolean()
      .optional()
      .describe('Stops at the first write, with the status rehearsed and `would_send`.'),
    approve: APPROVE,
    wait_s: WAIT_S,
    ...PLACE,
  },
  annotations: ACTS,
};

const ANSWER = {
  description:
    "Answers a run's escalation with one operation on its rows; the run then goes on. DONE asks for the " +
    'goal to be verified, and BLOCKED gives up. To confirm an unasked_commit, repeat the proposed act.',
  input: {
    run_id: RUN_ID,
    ...STEP,
    op: STEP.op.exclude(SINGLE_STEP_OPS),
    value: z.string().optional().describe('As for `act`.'),
    quote: z
      .string()
      .optional()
      .describe("With a DONE whose value answers a question: the page's own words that hold it."),
    wait_s: WAIT_S,
  },
  annotations: ACTS,
};

const POLL = {
  description: 'Waits for a run or a question that is still running. `close` stops one.',
  input: {
    run_id: RUN_ID,
    find: z.string().optional().describe("Lists an escalation's rows and text that mention this."),
    stop: z.boolean().optional(),
    wait_s: WAIT_S,
  },
  unlisted: ['stop'],
  annotations: READS,
};

const RESUME = {
  description:
    'Continues a run that ended blocked for want of the user (a sign-in, a code, a challenge, an approval). ' +
    'Tell the user what it needs, and call this when they have done it.',
  input: { run_id: RUN_ID, approve: APPROVE, wait_s: WAIT_S },
  annotations: ACTS,
};

export function addRunTools(context: ToolContext): void {
  const { jevw, jobs, permissions } = context;

  addTool(context, 'run', RUN, ({ wait_s, approve, ...args }, call) => {
    const goal = {
      ...args,
      ...permissions.limits(args),
      session: permissions.session(args.session),
      tab: permissions.tab(args.tab),
      files: args.files?.map((path) => permissions.file(path)),
      allow_destructive: permissions.approval(approve, call),
    };
    return report(
      startRunJob(context, call, (hooks) => jevw.run(goal, hooks), goal.files),
      wait_s,
      call,
    );
  });

  addTool(context, 'answer', ANSWER, ({ run_id, wait_s, ...choice }, call) => {
    const { job } = jobs.find(run_id);
    job.answer({ ...choice, target: targetOf(choice) });
    return report(job, wait_s, call);
  });

  addTool(context, 'poll', POLL, ({ run_id, stop, find, wait_s }, call) => {
    const { job } = jobs.find(run_id);
    if (stop) {
      job.stop();
    }
    return report(job, wait_s, call, { isPoll: true, find });
  });

  addTool(context, 'resume', RESUME, ({ run_id, approve, wait_s }, call) => {
    const { job, files } = jobs.find(run_id);
    const given = {
      files: files?.map((path) => permissions.file(path)),
      yes: permissions.approval(approve, call),
    };
    return report(
      job.isOver
        ? startRunJob(context, call, (hooks) => jevw.resume(run_id, given, hooks), files)
        : job,
      wait_s,
      call,
    );
  });
}
