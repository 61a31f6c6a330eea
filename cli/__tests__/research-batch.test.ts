import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { expect, test, vi } from 'vitest';
import { folder, save } from '../../perplexity/node/__tests__/scratch';
import { addResearchCommands } from '../perplexity/research-commands';

vi.mock('../output/streams');

const questions = save('questions.csv', 'Question\nWhy?\n');

function dryRun(...args) {
  const program = new Command().exitOverride().configureOutput({ writeErr() {} });
  addResearchCommands(program);
  return program.parseAsync(['batch', '--dry-run', '-i', questions, ...args], { from: 'user' });
}

test('a second file of questions does not silently replace the first', async () => {
  await expect(dryRun('-i', save('more.txt', 'How?\n'))).rejects.toThrow('only once');
});

test('a dry run refuses the output that the batch would refuse, and makes no folder', async () => {
  await expect(dryRun('-o', questions)).rejects.toThrow('must differ');
  await dryRun('-o', join(folder, 'new', 'out.csv'));
  expect(existsSync(join(folder, 'new'))).toBe(false);
});
