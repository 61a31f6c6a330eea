import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ReceiptsFile } from '../receipts-file';

function newFile() {
  const folder = mkdtempSync(join(tmpdir(), 'jevw-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'runs.jsonl');
  return { path, lines: () => readFileSync(path, 'utf8').trimEnd().split('\n') };
}

const step = (number, result) => ({ run_id: 'r', step: number, result });

test('a step is one line, and an intent left open is written as unknown', () => {
  const { path, lines } = newFile();
  const file = new ReceiptsFile(path);
  file.record(step(0, 'unknown'));
  file.record(step(0, 'ok'));
  file.record(step(1, 'unknown'));
  expect(lines().map((line) => JSON.parse(line))).toEqual([step(0, 'ok'), step(1, 'unknown')]);
  file.close();
  expect(lines().map((line) => JSON.parse(line))).toEqual([step(0, 'ok'), step(1, 'unknown')]);
});

test('a line that a crash cut short does not spoil the next', () => {
  const { path, lines } = newFile();
  writeFileSync(path, '{"run_id":');
  const file = new ReceiptsFile(path);
  file.record(step(0, 'ok'));
  file.close();
  expect(lines()).toEqual(['{"run_id":', JSON.stringify(step(0, 'ok'))]);
});

test("an outcome replaces its own intent among other writers' lines, however long its detail", () => {
  const { path, lines } = newFile();
  const [one, two] = [new ReceiptsFile(path), new ReceiptsFile(path)];
  one.record(step(0, 'unknown'));
  two.record(step(1, 'unknown'));
  one.record({ ...step(0, 'error'), detail: '界'.repeat(2000) });
  two.record(step(1, 'ok'));
  one.close();
  two.close();
  expect(lines().map((line) => JSON.parse(line))).toEqual([
    { ...step(0, 'error'), detail: expect.stringMatching(/^界{100,}…$/) },
    step(1, 'ok'),
  ]);
});

test('an outcome is appended when the file has been emptied since its intent', () => {
  const { path, lines } = newFile();
  const file = new ReceiptsFile(path);
  file.record(step(0, 'unknown'));
  writeFileSync(path, '');
  file.record(step(0, 'ok'));
  file.close();
  expect(lines()).toEqual([JSON.stringify(step(0, 'ok'))]);
});
