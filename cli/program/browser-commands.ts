import type { Command } from 'commander';
import { examples, text } from './options';

const browserCommands = () => import('../commands/browser');

export function addBrowserCommands(program: Command): void {
  const browser = program
    .command('browser')
    .description('start or stop a separate browser; list and name the connected ones')
    .addHelpText('after', examples('jevw browser start', 'jevw browser stop'));

  browser
    .command('start')
    .description('start it, and print its process id once it answers')
    .option('--headless', 'show no window')
    .addHelpText('after', examples('CHROME_PATH=/usr/bin/chromium jevw browser start --headless'))
    .action(async (flags) => (await browserCommands()).start(flags));

  browser
    .command('sign-in')
    .argument('[url]', 'the page to open', text)
    .description('open its profile with no automation, for sign-ins that refuse it, as Google does')
    .addHelpText('after', examples('jevw browser sign-in accounts.google.com'))
    .action(async (url) => (await browserCommands()).signIn(url));

  browser
    .command('stop')
    .description('stop it; its profile is kept')
    .addHelpText('after', examples('jevw browser stop'))
    .action(async () => (await browserCommands()).stop());

  browser
    .command('list')
    .description('name each connected browser, and the pages that it shows')
    .option('--json', 'print JSON')
    .addHelpText('after', examples('jevw browser list'))
    .action(async (flags) => (await import('../commands/profiles')).list(flags));

  browser
    .command('name <name>')
    .description('give a connected profile the name by which --browser picks it')
    .option('--browser <name>', 'its present name, when several are connected', text)
    .option('--json', 'print JSON')
    .addHelpText('after', examples('jevw browser name work --browser chrome-3fa2'))
    .action(async (name, flags) => (await import('../commands/profiles')).rename(name, flags));
}
