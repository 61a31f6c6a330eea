import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';
import { readResults } from '../aggregate/read-results';

export const folder = mkdtempSync(join(tmpdir(), 'jevw-perplexity-'));
afterAll(() => rmSync(folder, { recursive: true }));

export function save(name, content) {
  const path = join(folder, name);
  writeFileSync(path, content);
  return path;
}

export function saved(results) {
  return readResults(save('results.json', JSON.stringify(results)), { warn: () => {} });
}
