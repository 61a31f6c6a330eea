import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import {
  DEFAULT_HUB,
  MEANING_MODEL,
  MODEL_FILES,
  type ModelFile,
  type ModelStatus,
} from '../../lib/protocol/meaning-model';
import { parsePageUrl } from '../../lib/validate/page-url';
import { ProblemError } from '../../lib/wording/word-problem';
import { note, printResult } from '../output/streams';
import type { BrowserFlags } from '../program/options';
import { withBrowser } from '../with-browser';

type Flags = BrowserFlags & { json?: boolean; hub?: string; from?: string };

function describe({ model, installed, bytes }: ModelStatus): string {
  const named = `${model} (${Math.round(bytes / 1e6)} MB)`;
  return installed
    ? `${named} is installed.`
    : `${named} is not installed. \`jevw model install\` gets it.`;
}

/** A file of another size is not read, since it may be of any. */
function base64Of(folder: string, file: ModelFile): string {
  const about = { file, model: MEANING_MODEL.name };
  const path = join(folder, file);
  try {
    if (statSync(path).size === MEANING_MODEL.files[file].bytes) {
      return readFileSync(path, 'base64');
    }
  } catch {
    throw new ProblemError('model.invalid/missing', about);
  }
  throw new ProblemError('model.invalid/other', about);
}

export async function install(flags: Flags): Promise<void> {
  const { from } = flags;
  const source =
    from === undefined
      ? { hub: parsePageUrl(flags.hub ?? (process.env.HF_ENDPOINT || DEFAULT_HUB)) }
      : { contents: Object.fromEntries(MODEL_FILES.map((file) => [file, base64Of(from, file)])) };
  const result = await withBrowser(flags, (browser) => {
    if (source.hub && !flags.json) {
      note(`Downloading ${MEANING_MODEL.name} from ${new URL(source.hub).host}…`, 'dim');
    }
    return browser.call('install_model', source);
  });
  printResult(result, flags, describe);
}

export async function status(flags: Flags): Promise<void> {
  printResult(await withBrowser(flags, (browser) => browser.call('model', {})), flags, describe);
}

export async function remove(flags: Flags): Promise<void> {
  const result = await withBrowser(flags, (browser) => browser.call('remove_model', {}));
  printResult(result, flags, ({ model }) => `Removed ${model}.`);
}
