import { type Command, Option } from 'commander';
import { examples, withBrowserFlags } from './options';

const commands = () => import('../commands/model');

export function addModelCommand(program: Command): void {
  const model = program
    .command('model')
    .description('manage the optional model that suggests controls by their meaning')
    .addHelpText('after', examples('jevw model install', 'jevw model remove'));
  const verb = (name: string, description: string, ...samples: string[]) =>
    withBrowserFlags(model.command(name).description(description))
      .option('--json', 'print JSON')
      .addHelpText('after', examples(...samples.map((each) => `jevw model ${each}`)));

  verb(
    'install',
    "put it into the browser's profile",
    'install',
    'install --from ./all-MiniLM-L6-v2',
  )
    .option('--hub <url>', 'download from this hub (default: HF_ENDPOINT, or huggingface.co)')
    .addOption(new Option('--from <folder>', 'take its files from a folder').conflicts('hub'))
    .action(async (flags) => (await commands()).install(flags));
  verb('status', 'say whether it is installed', 'status --json').action(async (flags) =>
    (await commands()).status(flags),
  );
  verb('remove', 'delete it from the profile', 'remove').action(async (flags) =>
    (await commands()).remove(flags),
  );
}
