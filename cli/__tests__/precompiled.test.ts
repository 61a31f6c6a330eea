import { mkdtempSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { runPrecompiled } from '../precompiled';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'jevw-compiled-'));
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

function install(word: string, time: number) {
  writeFileSync(
    join(folder, 'a.cjs'),
    `globalThis.said = require('node:path').basename('/${word}')`,
  );
  utimesSync(join(folder, 'a.cjs'), time, time);
}

/** What the bundle said, and whether its code was to be kept anew. */
function run(status = 0) {
  const once = vi.spyOn(process, 'once').mockClear().mockReturnThis();
  runPrecompiled(join(folder, 'a.cjs'), 'use');
  once.mock.calls[0]?.[1](status);
  return [globalThis.said, once.mock.calls.length > 0];
}

test('code is kept after a success, and never serves another bundle of the same length', () => {
  install('one', 1);
  expect([run(1), run(), run()]).toEqual([
    ['one', true],
    ['one', true],
    ['one', false],
  ]);
  install('two', 2);
  expect(run()).toEqual(['two', true]);
});

test('a place that cannot be written stops nothing', () => {
  install('one', 1);
  writeFileSync(join(folder, 'compiled'), '');
  expect([run(), run()]).toEqual([
    ['one', true],
    ['one', true],
  ]);
});

test.each([
  ['overwritten', (code) => code.fill(0xff, 48, 96)],
  ['cut short', (code) => code.subarray(0, -2)],
  ['emptied', () => ''],
])('code that was %s is compiled anew', (_, damage) => {
  install('one', 1);
  run();
  const file = join(folder, 'compiled', readdirSync(join(folder, 'compiled'))[0]);
  writeFileSync(file, damage(readFileSync(file)));
  expect([run(), run()]).toEqual([
    ['one', true],
    ['one', false],
  ]);
});
