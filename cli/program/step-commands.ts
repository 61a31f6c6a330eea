import { type Command, Option } from 'commander';
import { OPS } from '../../lib/protocol/ops';
import {
  count,
  examples,
  names,
  positiveNumber,
  READ_ONLY,
  tabOption,
  text,
  wholeNumber,
  withBrowserFlags,
} from './options';

const pageCommands = () => import('../commands/page');
const OPERATIONS = `\nOperations:\n  ${OPS.slice(0, 11).join(' ')}\n  ${OPS.slice(11).join(' ')}`;
const LINKS = ['--links', "add each link's address to its row"] as const;
const BRIEF = ['--brief', 'fold records, menus and long text into few lines'] as const;
const DIFF = ['--diff', "only what differs from the session's last snapshot"] as const;

export function addStepCommands(program: Command): void {
  const command = (usage: string, description: string, ...shown: string[]) =>
    withBrowserFlags(program.command(usage).description(description))
      .option('--json', 'print JSON')
      .addHelpText('after', examples(...shown));
  const inSession = (...args: Parameters<typeof command>) =>
    command(...args).option('--session <name>', 'the tab of this name (default: "default")', text);
  const inTab = (...args: Parameters<typeof command>) => inSession(...args).addOption(tabOption());

  inTab('open <url>', 'open a page, and list its rows', 'jevw open example.com')
    .option(...READ_ONLY)
    .option(...LINKS)
    .option(...BRIEF)
    .action(async (url, flags) => (await pageCommands()).open(url, flags));

  inTab(
    'snapshot',
    'list the numbered rows of the page',
    'jevw snapshot --find "add to cart"',
    'jevw snapshot --tab active --json',
  )
    .option('--all', 'every row, however many')
    .option('--find <text>', 'the rows that match this text', text)
    .option(...DIFF)
    .option(...LINKS)
    .option(...BRIEF)
    .action(async (flags) => (await pageCommands()).snapshot(flags));

  inTab(
    'act',
    'do one thing to the page, or several, and report the effect',
    'jevw act CLICK 12',
    'jevw act TYPE_TEXT 3 --value Lisbon',
    'jevw act PRESS --value Enter',
    'jevw act UPLOAD 7 --value ./report.pdf',
    'jevw act CLICK_AT --value 320,140',
    `jevw act --diff --steps '[{"op":"TYPE_TEXT","target":"City","value":"Porto"},{"op":"CLICK","target":"Save"}]'`,
  )
    .argument('[op]', 'the operation')
    .argument('[idx]', 'the number of a row', wholeNumber)
    .option(
      '--value <value>',
      'the text, option, key, path, row to drop on, dialog answer, point, tab or tool input',
    )
    .addOption(
      new Option(
        '--steps <json>',
        'several acts as [{op, target?, in?, role?, value?}], or - for stdin; a target is an idx or a name',
      ).conflicts('value'),
    )
    .option(...DIFF)
    .option(...LINKS)
    .option(...BRIEF)
    .option('--yes', 'approve an act that cannot be undone')
    .option(...READ_ONLY)
    .addHelpText('after', OPERATIONS)
    .action(async (op, idx, flags) => (await import('../commands/act')).act(op, idx, flags));

  inTab(
    'wait',
    'wait for a text to come or go, or for an address',
    'jevw wait --text "Export ready" --timeout-s 60',
  )
    .option('--text <text>', 'until the page shows this', text)
    .option('--gone <text>', 'until it no longer shows this', text)
    .option('--url-part <part>', 'until the address has this', text)
    .option('--timeout-s <s>', 'fail after this many seconds (default: 10)', positiveNumber)
    .action(async (flags) => (await pageCommands()).wait(flags));

  inTab('logs', "print the session's console, page errors and requests", 'jevw logs --json').action(
    async (flags) => (await pageCommands()).logs(flags),
  );

  inTab('read', 'print the main content as Markdown', 'jevw read', 'jevw read --tables --json')
    .option('--tables', 'add the tables as data')
    .option('--whole', 'also what stands around an article')
    .option('--page <n>', 'a later part of a long page', count)
    .action(async (flags) => (await pageCommands()).read(flags));

  inTab(
    'extract',
    "print or save the records of the page's main table or list",
    'jevw extract --tab active',
    'jevw extract --url shop.example/orders --all-pages --out orders.xlsx',
    'jevw extract --fields "name,price,link" --json',
  )
    .option('--url <url>', 'open this page first', text)
    .option('--fields <a,b,c>', 'only these columns, found by meaning; NAME=COLUMN renames', names)
    .option('--list <n>', 'another list of the page', count)
    .option('--all-pages', 'follow pagers, "load more" and scrolling to the end')
    .option('--max-pages <n>', 'follow them for this many pages at most', count)
    .option('--pace-ms <ms>', 'the least time between two pages (default: 250)', wholeNumber)
    .option('--out <file>', 'write a .csv, .xlsx, .jsonl or .json file', text)
    .action(async (flags) => (await import('../commands/extract')).extract(flags));

  inTab('screenshot <file>', 'save a PNG or JPEG of the page', 'jevw screenshot page.png')
    .option('--marks', "draw the rows' numbers on it, and list the rows")
    .action(async (file, flags) => (await pageCommands()).screenshot(file, flags));

  inTab('pdf <file>', 'save the page as a PDF', 'jevw pdf invoice.pdf').action(
    async (file, flags) => (await pageCommands()).pdf(file, flags),
  );

  inSession('close', "close a session's tab", 'jevw close --session shopping').action(
    async (flags) => (await pageCommands()).close(flags),
  );

  command('tabs', 'list the open tabs, with the ids that --tab takes', 'jevw tabs')
    .option('--session <name>', "only this session's own", text)
    .action(async (flags) => (await pageCommands()).tabs(flags));

  command(
    'receipts [run_id]',
    'print the receipts of one run, or of all: JSONL in a pipe, plain words on a terminal',
    'jevw receipts > all.jsonl',
    'jevw receipts RUN_ID --json',
    'jevw receipts RUN_ID --html report.html',
  )
    .option('--html <file>', 'write the receipts viewer, with these receipts, as one file', text)
    .action(async (runId, flags) => (await import('../commands/receipts')).receipts(runId, flags));
}
