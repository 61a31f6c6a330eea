import { Command } from 'commander';
import { VERSION } from '../../host/installation';
import { addEscalerCommand, addMcpCommand } from './agent-commands';
import { addBrowserCommands } from './browser-commands';
import { addFlowsCommand } from './flows-command';
import { addModelCommand } from './model-command';
import { examples } from './options';
import { addRecordCommand } from './record-command';
import { addResumeCommand, addRunCommand } from './run-command';
import { addSetupCommands } from './setup-commands';
import { addSitesCommand } from './sites-command';
import { addStepCommands } from './step-commands';

const COMMANDS = [
  addRunCommand,
  addResumeCommand,
  addStepCommands,
  addRecordCommand,
  addFlowsCommand,
  addSitesCommand,
  addMcpCommand,
  addModelCommand,
  addBrowserCommands,
  addSetupCommands,
  addEscalerCommand,
];

export const program = new Command('jevw')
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
// A run or a single step declares only its own commands, to start faster.
const [, , command = ''] = process.argv;
const isStep = ['open', 'snapshot', 'act', 'read'].includes(command);
for (const add of isStep ? [addStepCommands] : command === 'run' ? [addRunCommand] : COMMANDS) {
  add(program);
}
