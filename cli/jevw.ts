#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { VERSION } from '../host/installation';
import { JevwError } from '../lib/protocol/errors';
import { reportFailure } from './output/report-failure';
import { ignoreClosedPipes } from './output/streams';
import { addBrowserCommands } from './program/browser-commands';
import { addEscalerCommand } from './program/escaler-command';
import { addMcpCommand } from './program/mcp-command';
import { examples } from './program/options';
import { addResumeCommand, addRunCommand } from './program/run-command';
import { addStepCommands } from './program/step-commands';

const program = new Command('jevw')
  .description('Carries out a goal in your own browser, and keeps a receipt for every step.')
  .version(VERSION)
  .exitOverride()
  .configureOutput({ outputError: () => {} })
  .addHelpText(
    'after',
    examples(
      'jevw setup',
      'jevw run --url example.com --goal "click Learn more"',
      'jevw run --launch --url example.com --goal "click Learn more"',
      'jevw help run',
    ),
  );
addRunCommand(program);
addResumeCommand(program);
addStepCommands(program);
addMcpCommand(program);
addBrowserCommands(program);
addEscalerCommand(program);

ignoreClosedPipes();
try {
  await program.parseAsync();
} catch (error) {
  fail(error);
}

function fail(error: unknown): void {
  const json = process.argv.includes('--json');
  if (!(error instanceof CommanderError)) {
    reportFailure(error, { json });
  } else if (error.code === 'commander.help') {
    process.exitCode = error.exitCode === 0 ? 0 : 2;
  } else if (error.exitCode !== 0) {
    const cause = error.message.replace(/^error: /, '').replaceAll('\n', ' ');
    const sentence = /[.?)]$/.test(cause) ? cause : `${cause}.`;
    reportFailure(new JevwError('args.invalid', `${sentence} Add --help for usage.`), { json });
  }
}
