import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { loadEncoder, type Nearness } from '../../entrypoints/offscreen/encoder';
import { MEANING_MODEL } from '../../lib/protocol/meaning-model';
import { modelFolder } from './model-folder';

export interface Ranker {
  name: string;
  nearness: Nearness;
}

const triplesOf = (text: string) =>
  new Set([...text].map((_, at) => ` ${text.toLowerCase()} `.slice(at, at + 3)));

/** What a model has to beat: the share of runs of three letters that two texts have in common. */
export const BY_LETTERS: Ranker = {
  name: 'Shared letters, no model',
  async nearness(words, text) {
    const [said, own] = [triplesOf(words), triplesOf(text)];
    return (2 * [...own].filter((each) => said.has(each)).length) / (own.size + said.size);
  },
};

/** The extension's own model, through the extension's own code. */
export async function shippedModel(): Promise<Ranker> {
  const folder = await modelFolder();
  const nearness = await loadEncoder((file) => readFile(join(folder, file)));
  return { name: MEANING_MODEL.name, nearness };
}

/** A file that `other-models.py` wrote. */
export function scoredBefore(path: string): Ranker {
  const { name, scores } = JSON.parse(readFileSync(path, 'utf8'));
  return {
    name,
    nearness: async (words, text) => scores[`${words}\t${text}`],
  };
}
