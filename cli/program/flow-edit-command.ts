import { type Command, InvalidArgumentError } from 'commander';
import type { FlowEdit } from '../../lib/protocol/flow-edit';
import { count, examples, text, wholeNumber, withBrowserFlags } from './options';

function pair(given: string): [string, string] {
  const at = given.indexOf('=');
  if (at < 1) {
    throw new InvalidArgumentError('It must have a name, then "=".');
  }
  return [given.slice(0, at), given.slice(at + 1)];
}

export function addFlowEditCommand(flows: Command): void {
  const edits: FlowEdit[] = [];
  const edit = (make: (given: string) => FlowEdit) => (given: string) => edits.push(make(given));
  const rename = ([from, to]: [string, string]) => ({ kind: 'rename', from, to }) as const;
  const read = ([into, words]: [string, string]) => ({ kind: 'add', into, words }) as const;
  const fix = (given: string) => {
    const [variable = '', value] = given.includes('=') ? pair(given) : [given];
    return { kind: 'fix', variable, value } as const;
  };
  withBrowserFlags(flows.command('edit <id>').description('change one, and print its steps'))
    .option(
      '--name <name>',
      'give it a name',
      edit((name) => ({ kind: 'name', name })),
    )
    .option(
      '--rename <old=new>',
      'rename a variable',
      edit((given) => rename(pair(given))),
    )
    .option('--fix <variable[=value]>', 'use one value in every run', edit(fix))
    .option(
      '--unfix <variable>',
      'ask for it again',
      edit((variable) => ({ kind: 'unfix', variable })),
    )
    .option(
      '--delete <step>',
      'delete a step',
      edit((step) => ({ kind: 'delete', step: count(step) })),
    )
    .option(
      '--check <text>',
      'add a check that the page shows this',
      edit((words) => ({ kind: 'add', words: text(words) })),
    )
    .option(
      '--read <name=label>',
      'add a value to read, by its label or a question',
      edit((given) => read(pair(given))),
    )
    .option('--after <step>', 'where checks and reads go (default: last)', wholeNumber)
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      examples(
        'jevw flows edit "Add a contact" --rename full_name=name --fix country=Portugal',
        'jevw flows edit "Add a contact" --check "{name} was added" --read id="Customer number"',
      ),
    )
    .action(async (id, flags) => (await import('../commands/flows')).edit(id, edits, flags));
}
