import { Argument, type Command, InvalidArgumentError } from 'commander';
import { aggregate } from '../../perplexity/node/aggregate/aggregate';
import { markdownReport } from '../../perplexity/node/aggregate/markdown';
import { readResults } from '../../perplexity/node/aggregate/read-results';
import { parseMode } from '../../perplexity/node/parse-mode';
import { route } from '../../perplexity/node/route';
import { MODES, type Mode } from '../../perplexity/protocol';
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
import { encoding, flagsOf, formatOption, seconds, withVerifyFlags } from './flags';
import { runHistory } from './history';
import { printAs, warn } from './output';
import { runSearch } from './search';

const ENCODING = [
  '--encoding <name>',
  'of a file that is not Unicode, such as gbk',
  encoding,
] as const;

export function addResearchCommands(program: Command): void {
  asking(program.command('search'))
    .description('ask one question in a new thread')
    .argument('<query>', 'sent as typed', text)
    .addOption(formatOption('text', 'json'))
    .action((query, _, command) => runSearch(query, flagsOf(command)));

  asking(program.command('batch'))
    .description('ask many questions, saving each answer as it arrives')
    .argument('[query...]', "asked after the file's")
    .option('-i, --input <file>', 'questions, as .json, .jsonl, .csv, .tsv or .txt', text)
    .option('-o, --output <file>', 'where the results go', text, 'batch_results.json')
    .option('-r, --resume', 'keep the answers so far, retry failures, and ask nothing twice')
    .option('--progress <file>', 'the record of what was sent (default: .batch_progress)', text)
    .option('-d, --delay <seconds>', 'the pause between questions (default: 3)', seconds)
    .option(...ENCODING)
    .action((queries, _, command) =>
      runBatch(queries, flagsOf(command), process.argv.length - 2 - program.args.length),
    );

  program
    .command('aggregate')
    .description('merge saved results into one report, without a browser')
    .argument('<file...>', 'the output of batch, or of search -f json')
    .addOption(formatOption('json', 'markdown'))
    .option(...ENCODING)
    .action((files: string[], flags) => {
      const results = files.flatMap((file) =>
        readResults(file, { encoding: flags.encoding, warn }),
      );
      printAs(flags.format, aggregate(results), markdownReport);
    });

  withBrowserFlags(program.command('history'))
    .description('list, search or delete the threads of your library')
    .addArgument(new Argument('<action>').choices(['list', 'search', 'delete']))
    .argument('[query]', 'words of a title')
    .option('--limit <n>', 'at most this many (default: 50; for delete, all)', count)
    .option('--href <id...>', 'delete these threads, by id or address', repeated)
    .option('--dry-run', 'show what would be deleted')
    .option('-y, --yes', 'delete the matches without asking')
    .addOption(formatOption('text', 'json'))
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
    .addOption(recipeOption('add requests to the question'))
    .option('--timeout <seconds>', 'for an answer; extended while it grows', positiveNumber);
}

function mode(name: string): Mode {
  const known = parseMode(name);
  if (!known) {
    throw new InvalidArgumentError(`It must be one of ${MODES.join(', ')}.`);
  }
  return known;
}
