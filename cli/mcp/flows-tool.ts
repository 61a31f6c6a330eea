import { reasonOf, resultsName } from '../../lib/batch/results';
import { describeEntry, entriesOf } from '../../lib/flows/entries';
import { inputsOf } from '../../lib/flows/inputs';
import { z } from '../../lib/protocol/zod';
import { describeTally } from '../../lib/wording/describe-batch';
import { ProblemError } from '../../lib/wording/word-problem';
import { ACTS, addTool, reply, type ToolCall, type ToolContext } from './add-tool';
import { forAgent } from './for-agent';
import { APPROVE, WAIT_S } from './inputs';
import { Job } from './job';
import { report } from './report';
import { startRunJob } from './run-job';

const ROWS_TOLD = 50;
const texts = z.record(z.string(), z.string());

const TOOL = {
  description:
    'Flows are jobs that the user has shown once, and that run with other values and no model. ' +
    '`run` takes `vars`, or `rows` to run once for each: a row that was entered before is skipped, so the same call goes on where it stopped. ' +
    'An `unknown` row may have been entered, and only the user can have it repeated. ' +
    '`record` opens `url` under the name `flow`: ask the user to do the job there and press Finish, then call `finish_recording`. ' +
    '`schedule` takes `cron`. `sites` returns what runs remember of the way around `origin`, and `clear_sites` forgets it.',
  input: {
    action: z.enum(
      'list show run record finish_recording schedule unschedule sites clear_sites'.split(' '),
    ),
    flow: z.string().optional().describe('Its id or name.'),
    vars: texts.optional().describe('With `rows`, the values that all rows share.'),
    url: z.string().optional().describe('Where to start.'),
    rows: z
      .union([z.array(texts), z.string()])
      .optional()
      .describe(
        'Objects keyed by variable, or a CSV or XLSX file in a folder that the user named.',
      ),
    columns: texts.optional().describe("The header of a variable's column, if named otherwise."),
    sheet: z.string().optional(),
    as_is: z.boolean().optional().describe('Enters also the rows that only look wrong.'),
    limit: z.int().positive().optional().describe('The most rows to enter.'),
    delay_s: z.number().min(0).optional().describe('The pause between rows.'),
    tabs: z.int().optional().describe('Rows at a time, up to 4.'),
    rehearse: z.boolean().optional().describe('Stops at the first write, and shows it unsent.'),
    cron: z.string().optional().describe('Minute, hour, day, month and weekday.'),
    origin: z.string().optional().describe('Any address of a site.'),
    approve: APPROVE,
    wait_s: WAIT_S,
  },
  annotations: ACTS,
};
type Args = z.output<z.ZodObject<typeof TOOL.input>>;

export function addFlowsTool(context: ToolContext): void {
  const { jevw, permissions } = context;
  const { flows } = jevw;
  addTool(context, 'flows', TOOL, async (args, call) => {
    const { action, vars, url } = args;
    const need = (name: 'flow' | 'cron' | 'url' | 'origin') => args[name] ?? lacking(action, name);
    // Which sites the user works on is as private as their tabs.
    const origin = () => (permissions.hasUserTabs ? args.origin : need('origin'));
    switch (action) {
      case 'list':
        return reply({ flows: await listFlows(context) });
      case 'show': {
        const flow = await flows.show(need('flow'));
        return reply({ id: flow.id, ...inputsOf(flow), steps: entriesOf(flow).map(describeEntry) });
      }
      case 'sites':
        return reply({ sites: await jevw.sites(origin()) });
      case 'clear_sites':
        return reply({ cleared: await jevw.clearSites(origin()) });
      case 'record':
        await flows.startRecording({ name: need('flow'), url: need('url') });
        return reply({ status: 'recording', next: 'Ask the user to do the job and press Finish.' });
      case 'finish_recording':
        return reply(await flows.finishRecording());
      case 'run':
        return report(startFlow(context, call, need('flow'), args), args.wait_s, call);
    }
    // A schedule outlives this server, and so would escape its limit.
    if (!permissions.mayWrite) {
      throw new ProblemError('gate.read-only/schedule');
    }
    if (action === 'schedule') {
      return reply(await flows.schedule(need('flow'), { cron: need('cron'), vars, url }));
    }
    await flows.unschedule(need('flow'));
    return reply({ off: args.flow });
  });
}

function lacking(action: string, name: string): never {
  throw new ProblemError('args.invalid/params', {
    name: action,
    faults: [`${name}: it is needed`],
  });
}

/** A flow with no name is a record of what the user did, and as private as their tabs. */
async function listFlows({ jevw, permissions }: ToolContext) {
  const [flows, schedules] = await Promise.all([jevw.flows.list(), jevw.flows.schedules()]);
  return flows
    .filter(({ name }) => name !== undefined || permissions.hasUserTabs)
    .map((flow) => ({
      id: flow.id,
      name: flow.name ?? flow.goal,
      ...inputsOf(flow),
      cron: schedules.find((each) => each.flow === flow.id)?.cron,
    }));
}

function startFlow(context: ToolContext, call: ToolCall, flow: string, args: Args): Job {
  const { jevw, jobs, permissions } = context;
  const { vars, url, columns, sheet, as_is, limit, delay_s, tabs } = args;
  const { rehearse, read_only } = permissions.limits(args);
  // The rows of a batch put no question to the client.
  const allow_destructive = permissions.approval(args.approve, args.rows === undefined ? call : {});
  const shared = { vars, url, read_only, allow_destructive };
  if (args.rows === undefined) {
    const goal = { ...shared, flow, rehearse, session: permissions.session() };
    return startRunJob(context, call, (hooks) => jevw.run(goal, hooks));
  }
  const rows = typeof args.rows === 'string' ? permissions.file(args.rows) : args.rows;
  const out = typeof rows === 'string' ? resultsName(rows) : undefined;
  const options = { ...shared, rows, out, columns, sheet, as_is, limit, delay_s, tabs };
  const job = new Job(async (self) => {
    self.started(crypto.randomUUID());
    if (rehearse) {
      return forAgent(await jevw.flows.rehearseRows(flow, options), 'reason');
    }
    const { results, ...summary } = await jevw.flows.runRows(flow, options, {
      onStatus: ({ tally }) => self.progress(describeTally(tally)),
      signal: self.stopper.signal,
    });
    const told = results.filter(({ status, values }) => values ?? /failed|unknown/.test(status));
    return {
      ...forAgent(summary, 'reason'),
      status: summary.done + summary.skipped === summary.rows ? 'done' : 'blocked',
      out,
      results: told.slice(0, ROWS_TOLD).map(({ line, status, values, ...row }) => ({
        line,
        status,
        values,
        reason: reasonOf(row, 'mcp') || undefined,
      })),
    };
  });
  jobs.add(job);
  return job;
}
