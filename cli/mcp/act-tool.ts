import type { CallToolResult } from '@modelcontextprotocol/server';
import { LIMITS } from '../../lib/protocol/limits';
import type { ActResult, StepsResult } from '../../lib/protocol/requests';
import { z } from '../../lib/protocol/zod';
import { explainEnd, ProblemError } from '../../lib/wording/word-problem';
import { type Step, textOf } from '../client/listed-steps';
import { fromPage } from '../output/address';
import { formatOutcome } from '../output/format-act';
import { clip } from '../output/room';
import { ACTS, addTool, type Reply, reply, type ToolCall, type ToolContext } from './add-tool';
import { forAgent } from './for-agent';
import { APPROVE, LINKS, PLACE, READ_ONLY, STEP, targetOf } from './inputs';

const LONGEST_OUTCOME = { failed: 1500, ok: 10_000 };

/** Some clients give up on a call after a minute, and may send it again. The last step needs time too. */
const STEPS_S = 30;

const NAMED = {
  ...STEP,
  target: z
    .union([z.int(), z.string()])
    .optional()
    .describe(
      "A row's number, or its whole name. Without one, PRESS and TYPE_TEXT go to the focus.",
    ),
  in: z.string().optional().describe("For a name that several rows have: words of its row's line."),
  role: z.string().optional().describe('For the same: its role.'),
};
const LISTED = z.strictObject({
  op: STEP.op,
  target: z.union([z.int(), z.string()]).optional(),
  idx: z.int().optional(),
  in: z.string().optional(),
  role: z.string().optional(),
  value: z.union([z.string(), z.number(), z.looseObject({})]).optional(),
});

const TOOL = {
  description:
    'Acts on the page, and returns what changed there. Fastest is to pass all the `steps` that you can foresee in one call, ' +
    'such as a whole form and its Save. A name also finds a row of a page that an earlier step leads to. ' +
    'Each step is checked and verified, and the call stops at the first that fails; an ambiguous name is refused. ' +
    'After act.no-effect the input was delivered and may have worked: look before you repeat it. ' +
    'Paying, deleting and the like need approval.',
  input: {
    steps: z
      .array(LISTED)
      .min(1)
      .max(LIMITS.steps)
      .optional()
      .describe('Several acts, in place of one. Here WAIT with a value waits for that text.'),
    ...NAMED,
    op: STEP.op.optional(),
    diff: z.boolean().optional().describe('False returns the whole page.'),
    links: LINKS,
    approve: APPROVE,
    read_only: READ_ONLY,
    ...PLACE,
  },
  annotations: ACTS,
};
type Args = z.output<z.ZodObject<typeof TOOL.input>>;
type Made = ActResult | StepsResult;

export function addActTool(context: ToolContext): void {
  const { jevw, permissions, pages } = context;

  addTool(context, 'act', TOOL, (args, first) => {
    const session = permissions.session(args.session);
    const page = jevw.page(session);
    const steps = stepsOf(args).map((step) =>
      step.op === 'UPLOAD' ? { ...step, value: permissions.file(textOf(step.value) ?? '') } : step,
    );
    const options = {
      ...permissions.limits(args),
      tab: permissions.tab(args.tab),
      links: args.links,
      yes: permissions.approval(args.approve, first),
    };

    /** `done` is the reply so far, up to the step that a person has approved. */
    async function goOn(call: ToolCall, done?: Made): Promise<Reply> {
      const made = done && 'steps' in done ? done.steps.slice(0, -1) : [];
      const given = { ...options, signal: call.signal, approval: done?.approval?.id };
      const [{ op, target, value }] = steps as [Step];
      const next =
        args.steps || args.in || args.role || typeof target === 'string'
          ? await page.steps(steps.slice(made.length), { ...given, max_wall_s: STEPS_S })
          : await page.act(op, target, { ...given, value: textOf(value) });
      const result = 'steps' in next ? joined(made, done, next) : next;
      const { approval } = result;
      if (!approval || !call.askPerson) {
        return tell(result);
      }
      const declined = explainEnd('gate.refused/declined', { cause: approval.message });
      return call.askPerson(`${approval.message}\n${result.snapshot.url}`, async (agrees, again) =>
        agrees ? goOn(again, result) : tell(withEnd(result, declined)),
      );
    }

    function tell({ approval: _, ...made }: Made): CallToolResult {
      const worded = 'steps' in made && { steps: made.steps.map((s) => forAgent(s, 'reason')) };
      const result = { ...forAgent(made, 'reason'), ...worded };
      const { diff, text } = pages.news(session, result.snapshot);
      const writes = result.writes.map((write) => ({
        ...write,
        url: pages.isUnfolded ? write.url : fromPage(write.url, result.snapshot.url),
      }));
      const outcome = formatOutcome({ ...result, writes }, steps.length);
      const lines = [
        result.ok
          ? clip(outcome, LONGEST_OUTCOME.ok)
          : `${result.error_code}: ${clip(outcome, LONGEST_OUTCOME.failed)}`,
        // The receipts of an act that worked say no more than this reply.
        (!result.ok || pages.isUnfolded) && `run_id: ${result.run_id}`,
        args.diff === false ? pages.whole(session, result.snapshot) : text,
      ];
      const data = args.diff ? { ...result, snapshot: diff } : result;
      return { ...reply(data, lines.filter(Boolean).join('\n')), isError: !result.ok };
    }

    return goOn(first);
  });
}

function stepsOf({ steps, op, value, role, ...args }: Args): Step[] {
  const one = [op, value, role, args.in, args.target, args.idx];
  if (steps ? one.some((each) => each !== undefined) : op === undefined) {
    throw new ProblemError('args.invalid/op-or-steps');
  }
  return steps ?? [{ op: op as Step['op'], target: targetOf(args), in: args.in, role, value }];
}

function joined(made: StepsResult['steps'], done: Made | undefined, next: StepsResult) {
  const steps = [...made, ...next.steps];
  const downloads = [...(done?.downloads ?? []), ...(next.downloads ?? [])];
  const writes = steps.flatMap((step) => step.writes);
  return { ...next, steps, writes, downloads: downloads.length > 0 ? downloads : undefined };
}

function withEnd(result: Made, end: ReturnType<typeof explainEnd>): Made {
  const last = 'steps' in result && result.steps.at(-1);
  return { ...result, ...end, ...(last && { steps: result.steps.with(-1, { ...last, ...end }) }) };
}
