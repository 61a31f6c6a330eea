import type { TabChoice } from '../../lib/protocol/run';
import type { Snapshot } from '../../lib/protocol/snapshot';
import { z } from '../../lib/protocol/zod';
import { formatActResult, formatSnapshot, formatTable, paragraphs } from '../output/format-page';
import { addTool, READS, reply, type ToolCall, type ToolContext } from './add-tool';
import { forAgent } from './for-agent';
import { APPROVE, PLACE, READ_ONLY, STEP } from './inputs';

const HINTS = {
  dialog: 'Answer it with `act`: DIALOG, and the value accept or dismiss.',
  more: 'call `snapshot` with `find`, or with `all`',
};

export function addPageTools(context: ToolContext): void {
  const { jevw, permissions } = context;
  const at = ({ session, tab }: { session?: string; tab?: TabChoice }, { signal }: ToolCall) => ({
    page: jevw.page(permissions.session(session)),
    options: { tab: permissions.tab(tab), signal },
  });
  const showing = (snapshot: Snapshot) => reply(snapshot, formatSnapshot(snapshot, HINTS));

  const open = {
    description:
      "Loads an address in a background tab of the user's browser, and returns its numbered rows and text.",
    input: { url: z.string(), read_only: READ_ONLY, ...PLACE },
  };
  addTool(context, 'open', open, async (args, call) => {
    const { page, options } = at(args, call);
    return showing(await page.open(args.url, { ...options, ...permissions.limits(args) }));
  });

  const snapshot = {
    description:
      "Lists the page's controls as numbered rows, 250 at most and the viewport first, with its text.",
    input: {
      find: z
        .string()
        .optional()
        .describe('Keeps only the rows that mention this, wherever they are.'),
      all: z.boolean().optional().describe('Lists every row.'),
      ...PLACE,
    },
    annotations: READS,
  };
  addTool(context, 'snapshot', snapshot, async (args, call) => {
    const { page, options } = at(args, call);
    return showing(await page.snapshot({ ...options, find: args.find, all: args.all }));
  });

  const act = {
    description:
      'Performs one operation on a row, and returns the effects observed with a fresh snapshot. ' +
      'After act.no-effect the input was delivered and may have worked: look before you repeat it. ' +
      'Paying, deleting and the like are refused without `approve`.',
    input: { ...STEP, approve: APPROVE, read_only: READ_ONLY, ...PLACE },
  };
  addTool(context, 'act', act, async (args, call) => {
    const { page, options } = at(args, call);
    const value = args.op === 'UPLOAD' ? permissions.file(args.value ?? '') : args.value;
    const outcome = await page.act(args.op, args.target, {
      ...options,
      ...permissions.limits(args),
      value,
      yes: permissions.approval(args.approve),
    });
    const result = forAgent(outcome, 'reason');
    const failure = result.ok ? '' : `${result.error_code}: ${result.reason}`;
    return {
      ...reply(result, paragraphs(failure, formatActResult(result, HINTS))),
      isError: !result.ok,
    };
  });

  const read = {
    description: "Returns the page's main content as Markdown. Long text comes in numbered parts.",
    input: {
      tables: z.boolean().optional().describe('Also returns its tables as data.'),
      whole: z
        .boolean()
        .optional()
        .describe('Also what stands around an article, such as comments.'),
      page: z.int().positive().optional().describe('Which part, from 1.'),
      ...PLACE,
    },
    annotations: READS,
  };
  addTool(context, 'read', read, async (args, call) => {
    const { page, options } = at(args, call);
    const reading = await page.read({
      ...options,
      tables: args.tables,
      whole: args.whole,
      page: args.page,
    });
    const part = reading.pages > 1 ? `Part ${reading.page} of ${reading.pages}.` : '';
    const cut = reading.article ? 'This is the article alone. Set `whole` for the rest.' : '';
    return reply(
      reading,
      paragraphs(reading.markdown, ...(reading.tables ?? []).map(formatTable), part, cut),
    );
  });

  const screenshot = {
    description: "Returns a picture of the page's viewport.",
    input: PLACE,
    annotations: READS,
  };
  addTool(context, 'screenshot', screenshot, async (args, call) => {
    const { page, options } = at(args, call);
    const picture = Buffer.from(await page.screenshot({ ...options, format: 'jpeg' }));
    return {
      content: [{ type: 'image', mimeType: 'image/jpeg', data: picture.toString('base64') }],
    };
  });

  const close = {
    description:
      "Closes a session's tab when you are finished with it. A tab of the user's stays open.",
    input: { session: PLACE.session },
  };
  addTool(context, 'close', close, async (args, call) =>
    reply({ closed: await at(args, call).page.close() }),
  );

  if (permissions.hasUserTabs) {
    const tabs = {
      description: "Lists the user's open tabs. Pass an id as `tab`.",
      input: {},
      annotations: READS,
    };
    addTool(context, 'tabs', tabs, async () => {
      const all = await jevw.tabs();
      return reply({
        tabs: all.map((tab) => ({ ...tab, session: permissions.ownName(tab.session) })),
      });
    });
  }
}
