import type { Command } from 'commander';
import { addFlowEditCommand } from './flow-edit-command';
import { addFlowRunCommands } from './flow-run-commands';
import { examples, withBrowserFlags } from './options';

const commands = () => import('../commands/flows');

export function addFlowsCommand(program: Command): void {
  const flows = program
    .command('flows')
    .description('run and manage the recorded jobs and remembered runs, which need no model')
    .addHelpText('after', examples('jevw flows list', 'jevw flows export ID > flow.json'));
  const verb = (usage: string, description: string, example: string) =>
    withBrowserFlags(flows.command(usage).description(description))
      .option('--json', 'print JSON')
      .addHelpText('after', examples(`jevw flows ${example}`));

  addFlowRunCommands(flows);
  verb('list', 'list them, the latest used first', 'list --json').action(async (flags) =>
    (await commands()).list(flags),
  );
  verb('show <id>', 'print the steps of one', 'show 3fa2c41b09de').action(async (id, flags) =>
    (await commands()).show(id, flags),
  );
  addFlowEditCommand(flows);
  verb('rm <id>', 'forget one', 'rm 3fa2c41b09de').action(async (id, flags) =>
    (await commands()).remove(id, flags),
  );
  verb('export <id>', 'print one as a file to import', 'export 3fa2c41b09de > flow.json').action(
    async (id, flags) => (await commands()).exportFlow(id, flags),
  );
  verb(
    'import <file>',
    'add an exported one, or a Chrome DevTools recording',
    'import flow.json',
  ).action(async (file, flags) => (await commands()).importFlow(file, flags));
}
