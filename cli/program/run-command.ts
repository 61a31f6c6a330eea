import { type Command, Option } from 'commander';
import type { RunOptions } from '../../lib/protocol/run';
import type { Proof } from '../../lib/protocol/writes';
import {
  BROWSER,
  count,
  examples,
  positiveNumber,
  READ_ONLY,
  recipeOption,
  repeated,
  tabOption,
  text,
  withBrowserFlags,
} from './options';

const DECIDERS: RunOptions['decider'][] = ['auto', 'jev', 'local', 'llm', 'chrome', 'caller'];
const PROOFS: Proof[] = ['stored', 'accepted', 'shown'];
const FILE = ['--file <path>', 'a file that the run may upload (repeats)', repeated] as const;
const RECEIPTS = [
  '--receipts <file>',
  'append receipts here (default: runs.jsonl in JEVW_HOME)',
  text,
] as const;
const ESCALATE_CMD = [
  '--escalate-cmd <command>',
  'asked when unsure: payload in, decision out',
  text,
] as const;
const EXITS =
  '\nExit status: 0 done or rehearsed, 3 exhausted, 4 blocked, 2 bad arguments, 1 any other error.';

export function addRunCommand(program: Command): void {
  const command = program
    .command('run')
    .description('carry out a goal, and print the result as one line of JSON')
    .requiredOption('--goal <text>', 'what to do, in your own words')
    .option('--text <text>', 'what to type, where the goal does not say')
    .addOption(recipeOption('how to word a question'));
  withRunFlags(command)
    .optionsGroup('Deciding:')
    .option('--no-replay', "neither use nor record a flow, or the site's memory");
  withBrowserFlags(command)
    .addHelpText(
      'after',
      examples(
        'jevw run --url example.com/trips --goal "put Lisbon in destination and hit Search"',
        'jevw run --tab active --goal "tick Remember me and click Save" --expect Saved',
        'jevw run --url example.com/login --secret PW --goal "type {PW} in Password, click Sign in"',
      ),
    )
    .addHelpText('after', EXITS)
    .action(async (flags) => (await import('../commands/run')).run(flags));
}

/** The flags that a goal and a flow share. */
export function withRunFlags(command: Command): Command {
  return command
    .option('--url <url>', 'the page to start on')
    .addOption(tabOption())
    .option('--session <name>', 'keep working in the tab of this name', text)
    .option('--site <name>', 'perplexity, github or none (default: chosen by the URL)', text)
    .option('--var <name=value>', 'fill {name} in the goal (repeats)', repeated)
    .option('--secret <name>', 'fill {name} from the environment, unlogged (repeats)', repeated)
    .option(...FILE)
    .option(...RECEIPTS)
    .option('--dry-run', 'check the arguments, and use no browser')
    .optionsGroup('Deciding:')
    .addOption(new Option('--decider <name>', 'who picks each step').choices(DECIDERS))
    .option(...ESCALATE_CMD)
    .option('--max-cycles <n>', 'the most steps to take (default: 20)', count)
    .option('--max-wall-s <seconds>', 'the most time to take (default: 900)', positiveNumber)
    .option('--expect <text>', 'done only when the page shows this (repeats)', repeated)
    .option('--expect-url <part>', 'done only when the address holds this (repeats)', repeated)
    .addOption(new Option('--proof <grade>', 'the least proof that counts as done').choices(PROOFS))
    .option('--threshold <name=value>', "set a gate's cut-off, from 0 to 1 (repeats)", repeated)
    .optionsGroup('Safety:')
    .option('--allow-destructive', 'pay, buy, delete or transfer without asking')
    .option(...READ_ONLY)
    .addOption(
      new Option('--rehearse', 'go as far as the first write, and show it unsent').conflicts(
        'readOnly',
      ),
    )
    .option('--pause-before <word>', 'ask before using a control so named (repeats)', repeated)
    .option('--allow-site <host>', 'keep the run to the sites so named (repeats)', repeated);
}

export function addResumeCommand(program: Command): void {
  program
    .command('resume')
    .description('continue a run that is paused or was interrupted')
    .argument('<run-id>', 'the run_id in its result', text)
    .option('--yes', 'approve the one act that it stopped at, or redo one that is in doubt')
    .option(...ESCALATE_CMD)
    .option('--secret <name>', 'a secret of the run, again: none is stored (repeats)', repeated)
    .option(...FILE)
    .option(...RECEIPTS)
    .option(...BROWSER)
    .addHelpText('after', examples('jevw resume RUN_ID', 'jevw resume RUN_ID --yes'))
    .addHelpText('after', EXITS)
    .action(async (runId, flags) => (await import('../commands/run')).resume(runId, flags));
}
