import { browser } from 'wxt/browser';
import { type Comparison, comparisonSchema } from '../../lib/protocol/meaning-model';
import { storedFile } from '../../lib/storage/model-files';
import { loadEncoder } from './encoder';

/** The model's memory goes with the document. */
const IDLE_MS = 5 * 60_000;

const encoder = loadEncoder(
  async (file) => new Uint8Array(await (await storedFile(file)).arrayBuffer()),
);
let idle = setTimeout(close, IDLE_MS);
/** The runtime takes one text at a time. */
let queue: Promise<unknown> = Promise.resolve();

async function compare({ pairs }: Comparison): Promise<number[]> {
  const [nearness, scores] = [await encoder, [] as number[]];
  for (const { words, text } of pairs) {
    scores.push(await nearness(words, text));
  }
  return scores;
}

browser.runtime.onMessage.addListener((message, sender, reply) => {
  const asked = comparisonSchema.safeParse(message).data;
  // A content script's messages come here too.
  if (!asked || sender.tab) {
    return undefined;
  }
  clearTimeout(idle);
  idle = setTimeout(close, IDLE_MS);
  queue = queue.then(() => compare(asked)).then(reply, () => reply(null));
  return true;
});
