import type { Command } from 'commander';
import { examples, wholeNumber } from './options';

const browserCommands = () => import('../commands/browser');

export function addBrowserCommands(program: Command): void {
  const browser = program
    .command('browser')
    .description('start or stop a separate browser, with a lasting profile of its own')
    .addHelpText('after', examples('jevw browser start', 'jevw browser stop'));

  browser
    .command('start')
    .description('start it, and print its process id once it answers')
    .option('--headless', 'show no window')
    .addHelpText('after', examples('CHROME_PATH=/usr/bin/chromium jevw browser start --headless'))
    .action(async (flags) => (await browserCommands()).start(flags));

  browser
    .command('stop')
    .description('stop it; its profile is kept')
    .addHelpText('after', examples('jevw browser stop'))
    .action(async () => (await browserCommands()).stop());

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
