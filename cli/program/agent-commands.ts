import type { Command } from 'commander';
import { examples, repeated, withBrowserFlags } from './options';

export function addMcpCommand(program: Command): void {
  withBrowserFlags(program.command('mcp'))
    .description('serve the browser to an agent, over MCP on stdio')
    .option('--allow-destructive', 'let the agent approve paying, deleting and the like')
    .option('--read-only', 'let the agent look, search and page, and never write')
    .option('--rehearse', 'the same, and each run shows the first write that it would send')
    .option('--text-only', 'send no structuredContent, for a client that shows it to the model')
    .option('--unfolded', 'show the whole page after each act, a row a line')
    .option('--allow-user-tabs', 'let the agent list and work in the tabs that you have open')
    .option(
      '--allow-upload <folder>',
      'let the agent upload files from this folder; repeats',
      repeated,
    )
    .addHelpText(
      'after',
      examples('jevw mcp', 'jevw mcp --launch --allow-upload ~/Documents/forms'),
    )
    .action(async (flags) => (await import('../commands/mcp')).serveMcp(flags));
}

const SETTINGS =
  '\nIt reads JEZW_ESCALER_URL (any OpenAI-compatible endpoint), JEZW_ESCALER_MODEL and JEZW_ESCALER_API_KEY.';

export function addEscalerCommand(program: Command): void {
  program
    .command('escaler')
    .description('ask a language model: an escalation on stdin, one decision on stdout')
    .addHelpText('after', examples('jevw escaler < payload.json'))
    .addHelpText('after', SETTINGS)
    .action(async () => (await import('../commands/escaler')).escaler());
}
