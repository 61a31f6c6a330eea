import type { Command, Option } from 'commander';
import { code, codeList, plain, sentence } from './markdown';

const withDescendants = (command: Command): Command[] => [
  command,
  ...command.commands.flatMap(withDescendants),
];

const flagsOf = (command: Command) =>
  command.options.filter((option) => !option.hidden && option.long !== '--version');

function pathOf(command: Command): string {
  return command.parent ? `${pathOf(command.parent)} ${command.name()}` : command.name();
}

function describeFlag(option: Option): string {
  const { flags, description, argChoices, defaultValue, mandatory } = option;
  const choices = argChoices?.map((choice) =>
    choice === defaultValue ? `${code(choice)} (default)` : code(choice),
  );
  const notes = [
    choices && `: ${choices.join(', ')}`,
    !choices && defaultValue !== undefined && ` (default: ${defaultValue})`,
    mandatory && ' (required)',
  ];
  return `- ${code(flags)} ${plain(description)}${notes.filter(Boolean).join('')}`;
}

function usageOf(command: Command): string {
  const names = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? '...' : '');
    return argument.required ? `<${name}>` : `[${name}]`;
  });
  return [pathOf(command), ...names].join(' ');
}

/** The flags that most commands have, each with the commands that have none of that name. */
function findCommonFlags(commands: Command[]): Map<string, Command[]> {
  const all = commands.flatMap(flagsOf);
  const isCommon = (flag: Option) =>
    all.filter((other) => describeFlag(other) === describeFlag(flag)).length > commands.length / 2;
  const lacking = ({ long }: Option) =>
    commands.filter((command) => flagsOf(command).every((other) => other.long !== long));
  return new Map(all.filter(isCommon).map((flag) => [describeFlag(flag), lacking(flag)]));
}

function describeCommonFlags(common: Map<string, Command[]>): string[] {
  const byExceptions = new Map<string, string[]>();
  for (const [line, others] of common) {
    const exceptions = codeList(others.map((command) => pathOf(command).replace(/^\S+ /, '')));
    byExceptions.set(exceptions, [...(byExceptions.get(exceptions) ?? []), line]);
  }
  return [...byExceptions].flatMap(([exceptions, lines]) => [
    `Every command ${exceptions && `but ${exceptions} `}takes:`,
    lines.join('\n'),
  ]);
}

/** Every command of a program. A flag is described where it first appears, and only named later. */
export function describeProgram(program: Command): string {
  const commands = withDescendants(program);
  const common = findCommonFlags(commands.filter((command) => command.commands.length === 0));
  const described = new Set<string>();
  const parts = describeCommonFlags(common);
  for (const command of commands) {
    const flags = flagsOf(command).filter((flag) => !common.has(describeFlag(flag)));
    const known = flags.filter((flag) => described.has(describeFlag(flag)));
    const fresh = flags.filter((flag) => !known.includes(flag)).map(describeFlag);
    const takes =
      known.length > 0 ? ` It also takes ${codeList(known.map(({ long }) => long))}.` : '';
    const about = sentence(plain(command.description().replaceAll('\n', ' ')));
    parts.push(`**${code(usageOf(command))}** ${about}${takes}`, fresh.join('\n'));
    for (const line of fresh) {
      described.add(line);
    }
  }
  return parts.filter(Boolean).join('\n\n');
}
