import type { Command } from 'commander';
import { examples, withBrowserFlags } from './options';

const commands = () => import('../commands/sites');

export function addSitesCommand(program: Command): void {
  const sites = program
    .command('sites')
    .description('list or clear what runs remember of the way around each site')
    .addHelpText('after', examples('jevw sites', 'jevw sites clear example.com'));
  const verb = (usage: string, description: string, example: string) =>
    withBrowserFlags(
      sites.command(usage, { isDefault: usage.startsWith('list') }).description(description),
    )
      .option('--json', 'print JSON')
      .addHelpText('after', examples(`jevw sites ${example}`));

  verb('list [origin]', 'list the sites, or the sections of one', 'list example.com').action(
    async (origin, flags) => (await commands()).list(origin, flags),
  );
  verb('clear [origin]', 'forget one site, or all', 'clear example.com').action(
    async (origin, flags) => (await commands()).clear(origin, flags),
  );
}
