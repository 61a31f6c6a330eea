import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { OPS } from '../lib/protocol/ops';
import { scripts } from '../package.json';
import { ROOT } from '../scripts/commands.mjs';
import { fillBlocks, stalePages } from '../scripts/docs/pages';
import { brokenReferences, unreferenced } from './support/doc-links';

const NOT_OURS = /^(?:\..*|node_modules|dist|store|test-results)$/;

function pathsUnder(folder: string): string[] {
  return readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter(({ name }) => !NOT_OURS.test(name))
    .flatMap((entry) => {
      const path = posix.join(folder, entry.name);
      return entry.isDirectory() ? pathsUnder(path) : path;
    });
}

// This file's own samples are broken on purpose.
const isRead = (path: string) => /\.(?:md|tsx?|mjs|html)$/.test(path) && !/docs\.test/.test(path);
const files = Object.fromEntries(
  pathsUnder('').map((path) => [path, isRead(path) ? readFileSync(join(ROOT, path), 'utf8') : '']),
);
const manual = Object.keys(files)
  .filter((path) => /^(?:README|docs\/.*)\.md$/.test(path))
  .map((path) => files[path])
  .join('\n');

test('the generated parts are those of the code; `npm run docs` writes them', async () => {
  expect((await stalePages()).map(({ path }) => path)).toEqual([]);
}, 60_000);

test('a stale part is replaced, and the text around it is kept', async () => {
  const page = await fillBlocks(
    'Before\n<!-- generated:jevw -->\n--withdrawn\n<!-- end -->\nAfter',
  );
  expect(page).toMatch(/^Before\n.*`--max-cycles <n>` the most steps.*-->\nAfter$/s);
  expect(page).not.toContain('--withdrawn');
  await expect(fillBlocks('<!-- generated:typo -->\n<!-- end -->')).rejects.toThrow('"typo"');
});

test('every link, anchor and named path resolves', () => {
  expect(brokenReferences(files)).toEqual([]);
}, 60_000);

test('every page and picture is linked to', () => {
  expect(unreferenced(files)).toEqual([]);
}, 60_000);

test('every npm script that the manual names exists', () => {
  const named = [...manual.matchAll(/npm run ([a-z][\w:-]*)/g)].map(([, name]) => name);
  expect(named).toContain('docs');
  expect(named.filter((name) => !(name in scripts))).toEqual([]);
});

test('every operation has its place in the table', () => {
  expect(OPS.filter((op) => !files['docs/cli.md'].includes(`\`${op}\``))).toEqual([]);
});

test.each([
  ['docs/b.md', '[a](gone.md)', 'docs/gone.md'],
  ['docs/b.md', '[a](a.md#gone)', 'docs/a.md#gone'],
  ['docs/b.md', '[a](#gone)', 'docs/b.md#gone'],
  ['docs/b.md', '<img src="images/gone.png">', 'docs/images/gone.png'],
  ['docs/b.md', 'See `lib/gone.ts`.', 'lib/gone.ts'],
  ['lib/b.ts', "throw new Error('See docs/a.md#gone.')", 'docs/a.md#gone'],
])('%s is caught with %s', (path, text, target) => {
  const sound = { 'docs/a.md': '# How `done` works\n[It](#how-done-works)' };
  expect(brokenReferences({ ...sound, [path]: text })).toEqual([`${path}: ${target}`]);
});

test('a page that only links to itself is caught', () => {
  expect(unreferenced({ 'docs/a.md': '[a](a.md) [b](b.md)', 'docs/b.md': '' })).toEqual([
    'docs/a.md',
  ]);
});
