import { type Command, InvalidArgumentError, Option } from 'commander';
import type { RunOptions, TabChoice } from '../../lib/protocol/run';

export interface BrowserFlags {
  browser?: string;
  launch?: boolean;
  headless?: boolean;
}

export interface StepFlags extends BrowserFlags {
  session?: string;
  tab?: TabChoice;
  json?: boolean;
}

export const READ_ONLY = ['--read-only', 'let nothing that writes leave the tab'] as const;
export const BROWSER = ['--browser <name>', 'which one, when several are connected', text] as const;
/** Not read from the schema, which would have every command load it. */
const RECIPES: RunOptions['recipe'][] = ['default', 'finance', 'tech', 'research'];

export function examples(...lines: string[]): string {
  return `\nExamples:\n${lines.map((line) => `  ${line}`).join('\n')}`;
}

export function withBrowserFlags(command: Command): Command {
  return command
    .optionsGroup('Browser:')
    .option(...BROWSER)
    .addOption(
      new Option('--launch', 'run a separate browser for this command').conflicts('browser'),
    )
    .option('--headless', 'with --launch: show no window')
    .optionsGroup('Options:');
}

export function tabOption(): Option {
  return new Option('--tab <id|active>', 'work in a tab that you have open').argParser((value) =>
    value === 'active' ? value : wholeNumber(value),
  );
}

export function recipeOption(description: string): Option {
  return new Option('--recipe <name>', description).choices(RECIPES);
}

export function text(value: string): string {
  if (value.trim() === '') {
    throw new InvalidArgumentError('It must not be empty.');
  }
  return value;
}

export function repeated(value: string, earlier: string[] = []): string[] {
  return [...earlier, text(value)];
}

export function names(value: string): string[] {
  const given = value.split(/[,，]/).map((name) => name.trim());
  text(given.join(''));
  return given.filter(Boolean);
}

export function wholeNumber(value: string): number {
  if (!/^\d{1,15}$/.test(value)) {
    throw new InvalidArgumentError('It must be a whole number.');
  }
  return Number(value);
}

export function positiveNumber(value: string): number {
  const number = Number(value);
  if (!Number.isFinite(number) || number <= 0) {
    throw new InvalidArgumentError('It must be a number above 0.');
  }
  return number;
}

export function count(value: string): number {
  wholeNumber(value);
  return positiveNumber(value);
}
