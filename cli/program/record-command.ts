import type { Command } from 'commander';
import { examples, tabOption, text, withBrowserFlags } from './options';

export function addRecordCommand(program: Command): void {
  withBrowserFlags(
    program.command('record').description('do a job once by hand, and keep it as a flow'),
  )
    .requiredOption('--name <name>', 'what to call the flow', text)
    .option('--url <url>', 'where the job starts (default: the tab in front)', text)
    .addOption(tabOption())
    .option('--replace', 'record over the flow of that name')
    .option('--json', 'print failures as JSON too')
    .addHelpText(
      'after',
      examples('jevw record --url example.com/contacts/new --name "Add a contact"'),
    )
    .action(async (flags) => (await import('../commands/record')).record(flags));
}
