import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { jevwHome, privateFolder } from '../../host/home';
import { randomHex } from '../../host/random-hex';
import type { TabChoice } from '../../lib/protocol/run';
import { z } from '../../lib/protocol/zod';
import { ProblemError } from '../../lib/wording/word-problem';
import { formatLogs } from '../output/format-logs';
import { formatTable, paragraphs } from '../output/format-page';
import { addTool, ONLY_ADDS, READS, reply, type ToolCall, type ToolContext } from './add-tool';
import { LINKS, LONGEST_WAIT_S, PLACE, READ_ONLY } from './inputs';
import { report } from './report';
import { PART_BYTES, unfoldedPart } from './seen-pages';

const flag = (what: string) => z.boolean().optional().describe(what);
const PART = z.int().positive().optional().describe('Which part of a long reply, from 1.');

const OPEN = {
  description:
    "Loads an address in a background tab of the user's browser, and returns its numbered rows and text. " +
    'A large page is folded: a line that starts with a role lists neighbours of that role, a line that starts with "-" is one record, {a|b} are options, and ▾ opens something.',
  input: { url: z.string(), links: LINKS, read_only: READ_ONLY, ...PLACE },
  annotations: ONLY_ADDS,
};

const SNAPSHOT = {
  description:
    "Lists the page's controls as numbered rows, with its text. `open` and `act` return the page already, so use this to `find` a row that was left out.",
  input: {
    find: z.string().optional().describe('Keeps only the rows that mention this, unfolded.'),
    all: flag('Lists every row, unfolded.'),
    page: PART,
    diff: flag('Only what differs from the last time that you were shown it.'),
    links: LINKS,
    ...PLACE,
  },
  annotations: READS,
};

const WAIT = {
  description:
    'Waits until the page shows a text, no longer shows one, or has an address, and returns what changed. `act` waits for what it started, so this is for slow work.',
  input: {
    text: z.string().optional(),
    gone: z.string().optional(),
    url_part: z.string().optional(),
    timeout_s: z.number().min(0).default(10).describe(`${LONGEST_WAIT_S} at most.`),
    ...PLACE,
  },
  annotations: READS,
};

const READ = {
  description: "Returns the page's main content as Markdown. Long text comes in numbered parts.",
  input: {
    tables: flag('Also returns its tables as data.'),
    whole: flag('Also what stands around an article, such as comments.'),
    page: PART,
    ...PLACE,
  },
  annotations: READS,
};

const LOGS = {
  description:
    "Returns the console, the page errors and the requests of a session's tabs, redacted. Use it to learn why an act failed.",
  input: PLACE,
  annotations: READS,
};

const SCREENSHOT = {
  description:
    "Returns a picture of the page's viewport, or saves the whole page as a PDF. CLICK_AT takes a point of the latest picture.",
  input: {
    marks: flag("Draws the rows' numbers on it."),
    pdf: flag('Returns the path of a PDF instead.'),
    ...PLACE,
  },
  annotations: READS,
};

const CLOSE = {
  description:
    "Closes a session's tab when you are finished with it, or with `run_id` stops that run. A tab of the user's stays open.",
  input: { session: PLACE.session, run_id: z.string().optional() },
  annotations: { ...ONLY_ADDS, idempotentHint: true, openWorldHint: false },
};

const TABS = {
  description: "Lists the user's open tabs. Pass an id as `tab`.",
  input: {},
  annotations: READS,
};

export function addPageTools(context: ToolContext): void {
  const { jevw, jobs, pages, permissions } = context;
  const at = (args: { session?: string; tab?: TabChoice }, { signal }: ToolCall) => {
    const session = permissions.session(args.session);
    const options = { tab: permissions.tab(args.tab), signal };
    return { session, page: jevw.page(session), options };
  };

  addTool(context, 'open', OPEN, async (args, call) => {
    const { session, page, options } = at(args, call);
    const limits = permissions.limits(args);
    const snapshot = await page.open(args.url, { ...options, ...limits, links: args.links });
    return reply(snapshot, pages.whole(session, snapshot));
  });

  addTool(context, 'snapshot', SNAPSHOT, async ({ find, all, links, ...args }, call) => {
    const { session, page, options } = at(args, call);
    if (args.diff && find !== undefined) {
      throw new ProblemError('args.invalid/diff-and-find');
    }
    const snapshot = await page.snapshot({ ...options, find, all, links });
    if (args.diff) {
      const { diff, text } = pages.news(session, snapshot);
      return reply(diff, text);
    }
    if (find === undefined && !all) {
      return reply(snapshot, pages.whole(session, snapshot));
    }
    const mentions = (line: string) => line.toLowerCase().includes(find?.toLowerCase() ?? '');
    const text = snapshot.text.split('\n').filter(mentions).join('\n');
    return reply(snapshot, unfoldedPart({ ...snapshot, text }, args.page ?? 1));
  });

  addTool(context, 'wait', WAIT, async ({ text, gone, url_part, ...args }, call) => {
    const { session, page, options } = at(args, call);
    const timeout_s = Math.min(args.timeout_s, LONGEST_WAIT_S);
    const waited = await page.wait({ ...options, text, gone, url_part, timeout_s });
    const snapshot = await page.snapshot(options);
    return reply({ ...waited, snapshot }, `ok\n${pages.news(session, snapshot).text}`);
  });

  addTool(context, 'read', READ, async ({ tables, whole, ...args }, call) => {
    const { page, options } = at(args, call);
    const wanted = { ...options, tables, whole };
    const reading = await page.read({ ...wanted, page: args.page, part_size: PART_BYTES });
    const part = reading.pages > 1 ? `Part ${reading.page} of ${reading.pages}.` : '';
    const cut = reading.article ? 'This is the article alone. Set `whole` for the rest.' : '';
    // A program finds all of the tables in the data of every part.
    const all = tables && part && !call.isTextOnly ? await page.read(wanted) : reading;
    return reply(
      { ...reading, tables: all.tables },
      paragraphs(reading.markdown, ...(reading.tables ?? []).map(formatTable), part, cut),
    );
  });

  addTool(context, 'logs', LOGS, async (args, call) => {
    const { page, options } = at(args, call);
    const logs = await page.logs(options);
    return reply(logs, formatLogs(logs, PART_BYTES / 4));
  });

  addTool(context, 'screenshot', SCREENSHOT, async ({ marks, pdf, ...args }, call) => {
    const { session, page, options } = at(args, call);
    if (pdf) {
      const folder = join(jevwHome(), 'pdf');
      const [bytes, path] = [await page.pdf(options), join(folder, `${randomHex(6)}.pdf`)];
      privateFolder(folder);
      writeFileSync(path, bytes, { mode: 0o600 });
      return reply({ path, bytes: bytes.length });
    }
    const picture = Buffer.from(await page.screenshot({ ...options, marks, format: 'jpeg' }));
    const data = picture.toString('base64');
    const news = marks ? [pages.news(session, await page.snapshot(options)).text] : [];
    const texts = news.map((text) => ({ type: 'text' as const, text }));
    return { content: [{ type: 'image', mimeType: 'image/jpeg', data }, ...texts] };
  });

  addTool(context, 'close', CLOSE, async (args, call) => {
    if (args.run_id !== undefined) {
      const { job } = jobs.find(args.run_id);
      job.stop();
      return report(job, LONGEST_WAIT_S, call);
    }
    const { session, page } = at(args, call);
    pages.forget(session);
    return reply({ closed: await page.close() });
  });

  if (permissions.hasUserTabs) {
    addTool(context, 'tabs', TABS, async () => {
      const all = await jevw.tabs();
      return reply({
        tabs: all.map((tab) => ({ ...tab, session: permissions.ownName(tab.session) })),
      });
    });
  }
}
