import { type Command, InvalidArgumentError, Option } from 'commander';
import { parseMode } from '../../perplexity/node/parse-mode';
import type { Recipe } from '../../perplexity/node/search';
import { readSettings } from '../../perplexity/node/settings';
import { MODES, type Mode } from '../../perplexity/protocol';
import { type BrowserFlags, repeated, text } from '../program/options';

const MAX_SECONDS = 86_400;

export const FILE = ['--file <path>', 'attach it: at most 8 MiB (repeats)', repeated] as const;

/** What every command that reaches the site is told, by a flag or else by a variable. */
export type SiteFlags = ReturnType<typeof readSettings> &
  BrowserFlags & { verify: boolean; verbose?: boolean; format?: string };

export interface AskingFlags extends SiteFlags {
  recipe?: Recipe;
  timeout?: number;
  model?: string;
  file?: string[];
}

/** The nearest wins: the command's own flag, the one before the command, the variable. */
export function flagsOf<T extends SiteFlags>(command: Command): T {
  // The program's `--wait` is the old sleep, and not the console's flag of that name.
  const { wait: _, ...global } = programOf(command).opts();
  const given: object = { ...global, ...command.opts() };
  return { verify: true, ...readSettings(process.env), ...given } as T;
}

function programOf(command: Command): Command {
  return command.parent ? programOf(command.parent) : command;
}

export function withVerifyFlags(command: Command): Command {
  return command
    .option('--verify', 'score the answer and try its links (the default)')
    .option('--no-verify', 'skip that, and contact no cited site');
}

/** The first is the default. */
export function formatOption(...formats: string[]): Option {
  return new Option('-f, --format <name>', 'output').choices(formats).default(formats[0]);
}

export function seconds(value: string): number {
  const number = value.trim() === '' ? Number.NaN : Number(value);
  if (!(number >= 0 && number <= MAX_SECONDS)) {
    throw new InvalidArgumentError(`It must be a number of seconds, from 0 to ${MAX_SECONDS}.`);
  }
  return number;
}

/** For a flag whose second value would otherwise silently replace its first. */
export function once(value: string, earlier?: string): string {
  if (earlier !== undefined) {
    throw new InvalidArgumentError(`It can be given only once, and is already "${earlier}".`);
  }
  return text(value);
}

export function mode(name: string): Mode {
  const known = parseMode(name);
  if (!known) {
    throw new InvalidArgumentError(`It must be one of ${MODES.join(', ')}.`);
  }
  return known;
}

/** For a command that writes a document. */
export function withDocumentFlags(command: Command, usual: string): Command {
  const format = new Option('-f, --format <name>', `output (default: as -o is named, or ${usual})`);
  return command
    .addOption(format.choices(['json', 'markdown', 'html']))
    .option('-o, --output <file>', 'write it there, not on stdout', text);
}

export function encoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('It must name an encoding, such as gbk, shift_jis or utf-8.');
  }
}
