import { JevwError } from '../../lib/protocol/errors';
import { type RunResult, runOptionsSchema } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';
import { describeStep } from '../../lib/wording/describe-step';
import { modeSchema } from '../../perplexity/protocol';
import type { RunHooks } from '../client/jevw-client';
import { APPROVE, PLACE, RUN_ID, STEP, WAIT_S } from './inputs';
import { Job } from './job';
import { addTool, type Kit, READS, reply, type ToolCall } from './tool-kit';

const MAX_RECEIPTS = 200;
const words = (what: string) => z.array(z.string().min(1)).optional().describe(what);

const RUN = {
  description:
    "Carries out a goal in the user's logged-in browser, and verifies it. Word it as steps that name " +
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
    no_replay: z.boolean().optional().describe('Neither use nor record a flow.'),
    max_cycles: runOptionsSchema.shape.max_cycles,
    approve: APPROVE,
    wait_s: WAIT_S,
    ...PLACE,
  },
};

const ANSWER = {
  description:
    "Answers a run's escalation with one operation on its rows; the run then goes on. DONE asks for the " +
    'goal to be verified, and BLOCKED gives up. To confirm an unasked_commit, repeat the proposed act.',
  input: { run_id: RUN_ID, ...STEP, wait_s: WAIT_S },
};

const POLL = {
  description: 'Waits for a run or a question that is still running, or stops it.',
  input: { run_id: RUN_ID, stop: z.boolean().optional(), wait_s: WAIT_S },
};

const RESUME = {
  description:
    'Continues a run that ended blocked for want of the user (a sign-in, a code, a challenge, an approval). ' +
    'Tell the user what it needs, and call this when they have done it.',
  input: { run_id: RUN_ID, approve: APPROVE, wait_s: WAIT_S },
};

const ASK = {
  description:
    "Asks one question in the user's Perplexity account, and returns the answer as Markdown with its sources. " +
    'If it is still running, `poll`. After a failure, ask again only if `unsent` is true.',
  input: {
    question: z.string().regex(/\S/),
    mode: modeSchema.optional(),
    model: z.string().optional().describe("A name in the site's model picker."),
    recipe: runOptionsSchema.shape.recipe
      .unwrap()
      .optional()
      .describe('Adds rules about sources and citations.'),
    thread: z.string().optional().describe('The url of an earlier answer, to ask a follow-up.'),
    wait_s: WAIT_S,
  },
};

const RECEIPTS = {
  description:
    'Returns the record of each step of a run or an act: who decided, what was done, what was observed.',
  input: { run_id: RUN_ID, from_step: z.int().min(0).default(0) },
  annotations: READS,
};

export function addRunTools(kit: Kit): void {
  const { jevw, permissions } = kit;
  const jobs: { job: Job; files?: string[] }[] = [];

  // Only its own: another caller's run may be in a tab of the user's, or be allowed to destroy.
  function find(runId: string) {
    const found = jobs.findLast(({ job }) => job.id === runId);
    if (!found) {
      throw new JevwError('run.not-found', `This server started no run "${runId}".`);
    }
    return found;
  }

  async function report(job: Job, wait_s: number, call: ToolCall) {
    return reply(await job.report({ ...call, waitMs: wait_s * 1000 }));
  }

  function start(run: (hooks: RunHooks) => Promise<RunResult>, files?: string[]): Job {
    const job = new Job(async (self) => {
      const result = await run({
        onStart: (id) => self.started(id),
        onStep: (receipt) => self.progress(describeStep(receipt)),
        onEscalation: (escalation, signal) => self.escalate(escalation, signal),
        signal: self.stopper.signal,
      });
      return { ...result, session: permissions.ownName(result.session) };
    });
    jobs.push({ job, files });
    return job;
  }

  addTool(kit, 'run', RUN, ({ wait_s, approve, ...args }, call) => {
    const goal = {
      ...args,
      session: permissions.session(args.session),
      tab: permissions.tab(args.tab),
      files: args.files?.map((path) => permissions.file(path)),
      allow_destructive: permissions.approval(approve),
    };
    return report(
      start((hooks) => jevw.run(goal, hooks), goal.files),
      wait_s,
      call,
    );
  });

  addTool(kit, 'answer', ANSWER, ({ run_id, wait_s, ...choice }, call) => {
    const { job } = find(run_id);
    job.answer(choice);
    return report(job, wait_s, call);
  });

  addTool(kit, 'poll', POLL, ({ run_id, stop, wait_s }, call) => {
    const { job } = find(run_id);
    if (stop) {
      job.stop();
    }
    return report(job, wait_s, call);
  });

  addTool(kit, 'resume', RESUME, ({ run_id, approve, wait_s }, call) => {
    const { job, files } = find(run_id);
    const given = {
      files: files?.map((path) => permissions.file(path)),
      yes: permissions.approval(approve),
    };
    return report(
      job.isOver ? start((hooks) => jevw.resume(run_id, given, hooks), files) : job,
      wait_s,
      call,
    );
  });

  addTool(kit, 'ask_perplexity', ASK, ({ question, wait_s, ...asking }, call) => {
    const job = new Job(async (self) => {
      const run_id = crypto.randomUUID();
      self.started(run_id);
      const { answer, sources, follow_ups, url, site_checks } = await jevw.askPerplexity(question, {
        ...asking,
        run_id,
        session: permissions.session('perplexity'),
        onProgress: (stage) => self.progress(`The question was ${stage}`),
        signal: self.stopper.signal,
      });
      return { status: 'done', answer, sources, follow_ups, url, site_checks };
    });
    jobs.push({ job });
    return report(job, wait_s, call);
  });

  addTool(kit, 'receipts', RECEIPTS, async ({ run_id, from_step }) => {
    const receipts = [];
    for await (const receipt of jevw.receipts(run_id)) {
      if (receipts.length === MAX_RECEIPTS) {
        return reply({ receipts, next_step: receipt.step });
      }
      if (receipt.step >= from_step) {
        receipts.push(receipt);
      }
    }
    return reply({ receipts });
  });
}
