import { readFileSync, statSync } from 'node:fs';
import { readFlowFile } from '../lib/flows/read-file';
import type { Flow } from '../lib/protocol/flow';

export function readFlow(path: string): Flow {
  return readFlowFile(path, (most) => {
    const stats = statSync(path);
    return stats.isFile() && stats.size <= most ? readFileSync(path) : undefined;
  });
}
