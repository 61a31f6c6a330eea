import type { Command } from 'commander';
import { examples } from './options';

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
}
