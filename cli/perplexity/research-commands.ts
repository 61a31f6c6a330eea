import { Argument, type Command, Option } from 'commander';
import { DEFAULT_OUTPUT } from '../../perplexity/node/batch/batch-files';
import { route } from '../../perplexity/node/route';
import { MODES } from '../../perplexity/protocol';
import { print, printJson } from '../output/streams';
import {
  count,
  positiveNumber,
  recipeOption,
  repeated,
  text,
  withBrowserFlags,
} from '../program/options';
import { runBatch } from './batch';
import {
  encoding,
  FILE,
  flagsOf,
  formatOption,
  mode,
  once,
  seconds,
  withDocumentFlags,
  withVerifyFlags,
} from './flags';
import { runHistory } from './history';
import { QUERY_HELP, questionIn } from './question';
import { runSearch } from './search';

const ENCODING = [
  '--encoding <name>',
  'of a file that is not Unicode, such as gbk',
  encoding,
] as const;

export function addResearchCommands(program: Command): void {
  asking(program.command('search'))
    .description('ask one question in a new thread')
    .argument('<query>', QUERY_HELP, text)
    .addOption(formatOption('text', 'json'))
    .action(async (query, _, command) => runSearch(await questionIn(query), flagsOf(command)));

  asking(program.command('batch'))
    .description('ask many questions, saving each answer as it arrives')
    .argument('[query...]', "asked after the file's")
    .option('-i, --input <file>', 'questions, as .xlsx, .csv, .tsv, .txt, .json or .jsonl', once)
    .option('--sheet <name>', 'of a workbook that has several with questions', text)
    .option('-o, --output <file>', 'the results, as .json, .csv or .xlsx', text, DEFAULT_OUTPUT)
    .option('--dry-run', 'print the questions, modes and ignored columns, and send nothing')
    .option('-r, --resume', 'keep the answers so far, retry failures, and ask nothing twice')
    .option('--progress <file>', 'the record of what was sent (default: .batch_progress)', text)
    .option('-d, --delay <seconds>', 'the pause between questions (default: 3)', seconds)
    .option(...ENCODING)
    .action((queries, _, command) =>
      runBatch(queries, flagsOf(command), process.argv.length - 2 - program.args.length),
    );

  withDocumentFlags(program.command('aggregate'), 'json')
    .description('merge saved results into one report, without a browser')
    .argument('<file...>', 'the output of batch, or of search -f json')
    .option(...ENCODING)
    .action(async (files, flags) => (await import('./documents')).runAggregate(files, flags));

  withBrowserFlags(program.command('history'))
    .description('list, search, export or delete the threads of your library')
    .addArgument(new Argument('<action>').choices(['list', 'search', 'export', 'delete']))
    .argument('[query]', 'words of a title')
    .option('--limit <n>', 'at most this many (default: 50; for delete, all)', count)
    .option('--href <id...>', 'export or delete by id or address', repeated)
    .option('--dry-run', 'show what would be deleted')
    .option('-y, --yes', 'delete the matches without asking')
    .addOption(
      new Option('-f, --format <name>', 'text or json; for export, markdown, html or json').choices(
        ['text', 'json', 'markdown', 'html'],
      ),
    )
    .option('-o, --output <file>', 'write the export there, not on stdout', text)
    .action((action, query, _, command) => runHistory(action, query, flagsOf(command)));

  program
    .command('route')
    .description('say whether a request asks for the visible browser or for these commands')
    .argument('<request>')
    .addOption(formatOption('json', 'text'))
    .action((request, { format }) => {
      const found = route(request);
      if (format === 'json') {
        printJson(found);
      } else {
        print(
          `route: ${found.route}\nmatched: ${found.matched_terms.join(', ') || 'none'}\nreason: ${found.reason}`,
        );
      }
    });
}

function asking(command: Command): Command {
  return withBrowserFlags(withVerifyFlags(command))
    .option('-m, --mode <name>', MODES.join(', '), mode, 'search')
    .option('--model <name>', "switch the site's model first; a part of its name will do", text)
    .option(...FILE)
    .addOption(recipeOption('add requests to the question'))
    .option('--timeout <seconds>', 'for an answer; extended while it grows', positiveNumber);
}
