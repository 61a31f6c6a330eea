import { type Command, InvalidArgumentError, Option } from 'commander';
import { ProblemError } from '../../lib/wording/word-problem';
import { count, examples, names, repeated, text, withBrowserFlags } from './options';
import { withRunFlags } from './run-command';

const ONLY_WITH_ROWS = ['out', 'limit', 'delay', 'tabs', 'sheet', 'encoding', 'column', 'asIs'];
const EXITS =
  '\nWith --rows, the exit status is 0 if every row is done, 3 if --limit left some, and 4 if any failed, is unknown or was not reached.';

const lines = (value: string) => names(value).map(count);

function seconds(value: string): number {
  if (!/^\d*\.?\d+$/.test(value)) {
    throw new InvalidArgumentError('It must be a number of seconds.');
  }
  return Number(value);
}

export function addFlowRunCommands(flows: Command): void {
  const rows = new Option('--rows <file>', 'once for each row of this CSV or XLSX file');
  withBrowserFlags(
    withRunFlags(flows.command('run <id|name>').description('run one, once or for each row'))
      .optionsGroup('Rows:')
      .addOption(rows.conflicts(['tab', 'session', 'escalateCmd', 'threshold']))
      .option('--out <file>', 'the results, as .csv or .xlsx (default: beside the rows)', text)
      .option('--limit <n>', 'enter at most this many rows', count)
      .option('--delay <seconds>', 'wait this long between rows', seconds)
      .option(
        '--column <name=header>',
        "a variable's column, if named otherwise (repeats)",
        repeated,
      )
      .option('--tabs <n>', 'enter up to 4 rows at a time, in no fixed order', count)
      .option('--sheet <name>', "the workbook's sheet, if several fit", text)
      .option('--encoding <name>', "the file's encoding, if it is not Unicode", text)
      .option('--as-is', 'enter also the rows that only look wrong'),
  )
    .option('--json', 'print an error as JSON too')
    .addHelpText(
      'after',
      examples(
        'jevw flows run "Add a contact" --var name=Ana --var city=Porto',
        'jevw flows run "Add a contact" --rows people.xlsx --rehearse',
        'jevw flows run "Add a contact" --rows people.xlsx --out results.xlsx',
      ),
    )
    .addHelpText('after', EXITS)
    .action(async (flow, flags) => {
      if (flags.rows !== undefined) {
        return (await import('../commands/flow-rows')).runRows(flow, flags);
      }
      if (ONLY_WITH_ROWS.some((name) => name in flags)) {
        throw new ProblemError('args.invalid/usage', { cause: 'The flags for rows need --rows.' });
      }
      return (await import('../commands/run')).run({ ...flags, goal: '', flow });
    });

  const verb = (usage: string, description: string, ...shown: string[]) =>
    withBrowserFlags(flows.command(usage).description(description))
      .option('--json', 'print JSON')
      .addHelpText('after', examples(...shown.map((each) => `jevw flows ${each}`)));
  const journal = () => import('../commands/flow-journal');

  verb('settle <id|name>', 'say what became of unknown rows', 'settle "Add a contact" --missing 7')
    .option('--entered <lines>', 'these are on the site, and are done', lines)
    .option('--missing <lines>', 'these are not, and may be entered again', lines)
    .action(async (flow, flags) => (await journal()).settle(flow, flags));
  verb(
    'forget-rows <id|name>',
    'forget which rows were entered, so that they can be again',
    'forget-rows "Pay the rent"',
  ).action(async (flow, flags) => (await journal()).forgetRows(flow, flags));
  verb(
    'schedule [id|name]',
    'run one at set times while the browser is open, or list the schedules',
    'schedule "Check the price" --cron "0 9 * * 1-5"',
    'schedule "Check the price" --off',
  )
    .option('--cron <expr>', 'minute, hour, day, month and weekday')
    .addOption(new Option('--off', 'end its schedule').conflicts('cron'))
    .option('--var <name=value>', 'the value of a variable (repeats)', repeated)
    .option('--url <url>', 'the page to start on')
    .action(async (flow, flags) =>
      (await import('../commands/flow-schedule')).schedule(flow, flags),
    );
}
