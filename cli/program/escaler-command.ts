import type { Command } from 'commander';
import { examples } from './options';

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
