import type { Command } from 'commander';
import { attach, detach, files } from '../../perplexity/node/console/attachments';
import { extract, type Reading, wait } from '../../perplexity/node/console/collect';
import type { ConsoleContext } from '../../perplexity/node/console/context';
import { fill, type Staging, submit } from '../../perplexity/node/console/fill-and-submit';
import {
  formatAnswer,
  formatDrift,
  formatFields,
  formatModels,
} from '../../perplexity/node/console/format';
import { DEFAULT_TASK } from '../../perplexity/node/console/pending-turn';
import type { Outcome } from '../../perplexity/node/console/records';
import { drift, model, models, open } from '../../perplexity/node/console/tab-verbs';
import { ask, selfcheck, send } from '../../perplexity/node/console/turns';
import { MODES, type Mode } from '../../perplexity/protocol';
import { positiveNumber, text, withBrowserFlags } from '../program/options';
import { FILE, flagsOf, formatOption, mode, type SiteFlags, withDocumentFlags } from './flags';
import { QUERY_HELP, questionIn } from './question';
import { exportTask, runVerb, showState } from './run-console';

interface Flags extends SiteFlags, Reading {
  task?: string;
  mode?: Mode;
  newThread?: boolean;
  file?: string[];
  model?: string;
  wait?: number;
  submitTimeout?: number;
  drift?: boolean;
}

const NEW_THREAD = ['--new-thread', "start a new thread in place of the task's"] as const;
const WAIT = [
  '--wait <seconds>',
  'for the answer; extended while it grows (default: 120, or 600 for deep research and the council)',
  positiveNumber,
] as const;

export function addConsoleCommands(program: Command): void {
  const parent = program
    .command('console')
    .description('hold conversations in one resident tab, a thread for each task');
  const verb = (name: string, description: string) =>
    withBrowserFlags(parent.command(name))
      .description(description)
      .addOption(formatOption('text', 'json'));
  addTurnVerbs(verb);
  addTabVerbs(verb);
  withDocumentFlags(withBrowserFlags(parent.command('export')), 'markdown')
    .description("write out every turn of a task's thread, with its sources")
    .argument('[task|url]', 'by default, the task last used', text)
    .action((target, _, command) => exportTask(target, flagsOf(command)));
}

type NewVerb = (name: string, description: string) => Command;

function addTurnVerbs(verb: NewVerb): void {
  judged(staging(verb('ask', 'fill, submit, wait and extract')))
    .option('-m, --model <name>', 'switch to this model first', text)
    .option(...WAIT)
    .action(
      run(
        (context: ConsoleContext, flags: Flags, query: string) =>
          ask(context, staged(context, query, flags), flags.wait),
        formatAnswer,
      ),
    );

  judged(staging(verb('fill', 'type a question and stage it, without sending'))).action(
    run(async (context, flags, query) => {
      await fill(context, staged(context, query, flags));
      return { ok: true, gates: context.gates, pending: context.state.pending };
    }),
  );

  verb('submit', 'send the staged question')
    .option('--submit-timeout <seconds>', 'for the question to appear', positiveNumber, 15)
    .action(
      run(async (context, flags) => {
        const reattached = (await submit(context, flags.submitTimeout)) || undefined;
        return { ok: true, gates: context.gates, pending_status: 'submitted', reattached };
      }),
    );

  judged(verb('wait', 'wait until its answer is complete'))
    .option(...WAIT)
    .action(
      run(async (context, flags) => {
        await wait(context, flags.wait);
        return { ok: true, gates: context.gates };
      }),
    );

  judged(verb('extract', 'read its answer, and end the turn'))
    .option('--strict', 'fail if the answer may be cut short')
    .option('--peek', 'leave the turn staged')
    .option('--again', "read the thread's last answer, with no staged turn")
    .action(run(extract, formatAnswer));

  staging(verb('send', 'fill and submit')).action(
    run((context, flags, query) => send(context, staged(context, query, flags))),
  );

  verb('selfcheck', 'really ask 1+1, in the task "selfcheck"')
    .option(...WAIT)
    .option('--drift', 'check the selectors too')
    .action(run(selfcheck, formatAnswer));
}

function addTabVerbs(verb: NewVerb): void {
  verb('attach', 'attach files to the next question')
    .requiredOption(...FILE)
    .action(run((context, flags) => attach(context, flags.file ?? [])));
  verb('files', 'list the attached files').action(run(files));
  verb('detach', 'remove an attached file')
    .argument('<name>', 'as `files` lists it', text)
    .action(run((context, _, name) => detach(context, name)));
  verb('open', "go to a task's thread, or make the next question continue the thread at an address")
    .argument('<task|url>', '', text)
    .option(...NEW_THREAD)
    .action(run((context, flags, target) => open(context, target, flags.newThread ?? false)));
  verb('models', 'list the models on offer').action(run(models, formatModels));
  verb('model', 'switch the model, and read the choice back')
    .argument('<name>', 'or a part of it')
    .action(run((context, _, name) => model(context, name)));
  verb('status', 'show the threads, the staged turn and the tab').action((_, command) =>
    showState(flagsOf(command), { live: true }),
  );
  verb('threads', "list each task's thread").action((_, command) =>
    showState(flagsOf(command), { live: false }),
  );
  verb('drift', 'report which selectors no longer match the site').action(run(drift, formatDrift));
}

function staging(command: Command): Command {
  return command
    .argument('<query>', QUERY_HELP, text)
    .option('--task <name>', 'its conversation (default: the one opened, or "default")', text)
    .option('--mode <name>', MODES.join(', '), mode)
    .option(...NEW_THREAD)
    .option(...FILE);
}

function judged(command: Command): Command {
  return command
    .option('--judge', 'ask Jev for a second opinion; needs TYPESAFE_API_KEY')
    .option('--no-judge', 'overrule PERPLEXITY_CONSOLE_JUDGE');
}

function staged({ state }: ConsoleContext, query: string, flags: Flags): Staging {
  const { task = state.open_task ?? DEFAULT_TASK, newThread = false, file = [] } = flags;
  return { query, task, newThread, paths: file, model: flags.model, mode: flags.mode };
}

function run<T extends Outcome>(
  work: (context: ConsoleContext, flags: Flags, argument: string) => Promise<T>,
  asText: (result: T) => string = formatFields,
) {
  return async function (this: Command) {
    const flags = flagsOf<Flags>(this);
    // The variable switches the judge on only for a verb that has the flag.
    flags.judge &&= this.options.some(({ long }) => long === '--judge');
    const [given = ''] = this.args;
    const query =
      this.registeredArguments[0]?.name() === 'query' ? await questionIn(given) : undefined;
    return runVerb(
      { name: this.name(), query, work: (context) => work(context, flags, query ?? given), asText },
      flags,
    );
  };
}
