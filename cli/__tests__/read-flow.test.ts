import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readFlow } from '../read-flow';

const sample = readFileSync(join(import.meta.dirname, 'samples/flow-v1.json'), 'utf8');
const imported = { ...JSON.parse(sample), used_at: expect.any(String) };
const folder = mkdtempSync(join(tmpdir(), 'jevw-flow-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content) {
  writeFileSync(join(folder, 'flow.json'), content);
  return readFlow(join(folder, 'flow.json'));
}

test('a version 1 file opens, with or without a byte order mark', () => {
  for (const content of [sample, `\ufeff${sample}`, Buffer.from(`\ufeff${sample}`, 'utf16le')]) {
    expect(read(content)).toEqual(imported);
  }
});

test('a date that a tool has respelled is no obstacle', () => {
  expect(read(sample.replace('T00:00:00.000Z', ' 05:30:00+05:30'))).toEqual(imported);
});

test('what a file claims to allow is dropped', () => {
  const flow = JSON.parse(sample);
  flow.checks.allow_destructive = true;
  flow.steps[1].approved = 'yes';
  expect(read(JSON.stringify(flow))).toEqual(imported);
});

test.each([
  ['{', 'cannot be imported'],
  ['{"v":2}', 'newer jevw'],
  [sample.replace('https:', 'javascript:'), '"url"'],
  [sample.replace('shop.test/', 'shop test/'), '"url"'],
  [Buffer.from(sample.replace('shop.test/', 'shop.test/Málaga'), 'latin1'), 'not in UTF-8'],
  [sample.padEnd(600_000), 'at most'],
])('bad file %# is refused with its cause', (content, cause) => {
  expect(() => read(content)).toThrow(cause);
});
