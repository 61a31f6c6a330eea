import { existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DEFAULT_HUB, hubPath, MEANING_MODEL, MODEL_FILES } from '../../lib/protocol/meaning-model';
import { cached } from '../apps/install';

/** A folder with the model's files, which are downloaded once from `HF_ENDPOINT` or the usual hub. */
export async function modelFolder(): Promise<string> {
  const folder = cached('meaning-model', MEANING_MODEL.revision);
  for (const file of MODEL_FILES.filter((each) => !existsSync(join(folder, each)))) {
    const [url, path] = [
      (process.env.HF_ENDPOINT || DEFAULT_HUB) + hubPath(file),
      join(folder, file),
    ];
    const response = await fetch(url, { signal: AbortSignal.timeout(300_000) });
    if (!response.ok) {
      throw new Error(`${url} answered ${response.status}.`);
    }
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.part`, new Uint8Array(await response.arrayBuffer()));
    renameSync(`${path}.part`, path);
  }
  return folder;
}
