import { readFileSync } from 'node:fs';
import type { Command } from 'commander';
import { expect, test } from 'vitest';
import { program as perplexity } from '../cli/perplexity/program';
import { program as jevw } from '../cli/program/program';
import { ERROR_CODES } from '../lib/protocol/error-codes';
import { OPS } from '../lib/protocol/ops';

const skill = readFileSync(new URL('../skills/jevw/SKILL.md', import.meta.url), 'utf8');
const code = [...skill.matchAll(/```sh\n([^`]*)```|`([^`]+)`/g)].flatMap(([, block, span]) =>
  (block ?? span).split('\n'),
);
const flagsOf = ({ options }: Command) => options.flatMap(({ long, short }) => [long, short]);
const allFlags = (command: Command) => [...flagsOf(command), ...command.commands.flatMap(allFlags)];

/** The commands, flags and choices of a line that do not exist. */
function unknownIn(line: string): string[] {
  const [first, ...words] = line.replace(/'[^']*'|"[^"]*"|#.*/g, 'X').split(/ +/);
  let command = [jevw, perplexity].find((program) => program.name() === first);
  if (!command) {
    const known = [jevw, perplexity].flatMap(allFlags);
    return [first, ...words].filter((word) => /^--?[a-z]/.test(word) && !known.includes(word));
  }
  while (command.commands.length > 0 && /^[a-z]/.test(words[0] ?? '')) {
    const name = words.shift();
    command = command.commands.find((each) => each.name() === name);
    if (!command) {
      return [name];
    }
  }
  return words.filter((word, at) => {
    const flag = command.options.find(({ long, short }) => [long, short].includes(word));
    return word.startsWith('-') && (!flag || flag.argChoices?.includes(words[at + 1]) === false);
  });
}

test('the skill names only commands and flags that exist', () => {
  expect(code).toContain('jevw logs');
  expect(code.flatMap(unknownIn)).toEqual([]);
  const wrong = ['jevw flows walk', 'jevw logs --brief', '--sure', 'perplexity search X -f pdf'];
  expect(wrong.flatMap(unknownIn)).toEqual(['walk', '--brief', '--sure', '-f']);
});

test('the skill names only operations and error codes that exist', () => {
  const named = (pattern: RegExp) => [...skill.matchAll(pattern)].map(([, name]) => name);
  const ops = named(/(?:jevw act |"op":")([A-Z_]+)/g);
  const codes = named(/`((?:act|site|gate|run|page)\.[a-z-]+)`/g);
  expect([ops, codes]).toEqual([
    expect.arrayContaining(['CLICK_AT']),
    expect.arrayContaining(['act.no-effect']),
  ]);
  expect(ops.filter((op) => !OPS.includes(op))).toEqual([]);
  expect(codes.filter((each) => !ERROR_CODES.includes(each))).toEqual([]);
});
