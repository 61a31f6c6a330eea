import { browser } from 'wxt/browser';
import { type Comparison, comparisonSchema } from '../../lib/protocol/meaning-model';
import { storedFile } from '../../lib/storage/model-files';
import { loadEncoder } from './encoder';

/** The model's memory goes with the document. */
const IDLE_MS = 5 * 60_000;
/** The likeliest rows come first, and those that are not reached in this time get the lowest score. */
const BUDGET_MS = 5000;

const encoder = loadEncoder(
  async (file) => new Uint8Array(await (await storedFile(file)).arrayBuffer()),
);
let idle = setTimeout(close, IDLE_MS);
/** The runtime takes one text at a time. */
let queue: Promise<unknown> = Promise.resolve();

async function compare({ pairs }: Comparison): Promise<number[]> {
  const [nearness, scores] = [await encoder, [] as number[]];
  const end = performance.now() + BUDGET_MS;
  for (const { words, text } of pairs) {
    // The panel shares this thread, so each text is a task of its own.
    scores.push(
      performance.now() < end ? await scheduler.postTask(() => nearness(words, text)) : -1,
    );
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
