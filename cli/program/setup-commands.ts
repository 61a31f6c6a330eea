import type { Command } from 'commander';
import { examples, wholeNumber } from './options';

export function addSetupCommands(program: Command): void {
  program
    .command('setup')
    .description('connect jevw to your own Chrome, Chromium, Edge or Brave')
    .option('--remove', 'undo it; profiles and receipts are kept')
    .option(
      '--wait <seconds>',
      'for the extension (default: 180 on a terminal, else 5)',
      wholeNumber,
    )
    .addHelpText('after', examples('jevw setup', 'jevw setup --remove'))
    .action(async (flags) => (await import('../commands/setup')).setup(flags));

  program
    .command('doctor')
    .description('check each link to the browser, and name the cure for a broken one')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('jevw doctor'))
    .action(async (flags) => (await import('../commands/doctor')).doctor(flags));
}
