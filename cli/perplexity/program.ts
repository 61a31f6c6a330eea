import { Command, Option } from 'commander';
import { VERSION } from '../../host/installation';
import { ProblemError } from '../../lib/wording/word-problem';
import { examples, text, wholeNumber, withBrowserFlags } from '../program/options';
import { addConsoleCommands } from './console-verbs';
import { seconds, withVerifyFlags } from './flags';
import { addResearchCommands } from './research-commands';

export const program = new Command('perplexity')
  .description(
    'Research with Perplexity in your own logged-in browser.\nUnofficial: not affiliated with or endorsed by Perplexity AI.',
  )
  .version(VERSION)
  .enablePositionalOptions()
  .exitOverride()
  .configureOutput({ outputError: () => {} })
  .option('-r, --retries <n>', 'extra attempts for search and batch (default: 3)', wholeNumber)
  .option('--session-prefix <name>', 'names the tabs; another name gets its own', text)
  .option('-v, --verbose', 'log each step on stderr')
  .option('-w, --wait <seconds>', 'no effect: the end of an answer is detected', seconds)
  .addOption(new Option('-b, --backend <name>', 'no effect').choices(['webbridge']))
  .addHelpText(
    'after',
    examples(
      'perplexity search "How do heat pumps work below freezing?"',
      'perplexity batch -i questions.xlsx --dry-run',
      'perplexity batch -i questions.xlsx -o answers.xlsx',
      'perplexity aggregate answers.xlsx -o report.html',
      'perplexity console ask "And what do they cost?" --task heating',
    ),
  );
withBrowserFlags(withVerifyFlags(program));
addResearchCommands(program);
addConsoleCommands(program);
program
  .helpCommand(true)
  .allowExcessArguments()
  .action(() => {
    const [unknown] = program.args;
    if (unknown !== undefined) {
      throw new ProblemError('args.invalid/usage', { cause: `There is no command "${unknown}".` });
    }
    program.outputHelp();
  });
