import { Tokenizer } from '@huggingface/tokenizers';
import { env, InferenceSession, Tensor } from 'onnxruntime-web/wasm';
import type { ModelFile } from '../../lib/protocol/meaning-model';
import { remember } from '../../lib/remember';

const MOST_TOKENS = 32;
const VECTORS_KEPT = 2000;

/** How near a text is to the words, as the cosine of their vectors. */
export type Nearness = (words: string, text: string) => Promise<number>;

/** The sum of the tokens' vectors, scaled to a length of one. */
function pooled(states: Float32Array, tokens: number): Float32Array {
  const sum = new Float32Array(states.length / tokens);
  states.forEach((value, at) => {
    sum[at % sum.length] = (sum[at % sum.length] ?? 0) + value;
  });
  const length = Math.hypot(...sum);
  return sum.map((value) => value / length);
}

export async function loadEncoder(
  read: (file: ModelFile) => Promise<Uint8Array>,
): Promise<Nearness> {
  const json = async (file: ModelFile) => JSON.parse(new TextDecoder().decode(await read(file)));
  const tokenizer = new Tokenizer(
    await json('tokenizer.json'),
    await json('tokenizer_config.json'),
  );
  // Threads need a page that is isolated from other origins.
  env.wasm.numThreads = 1;
  const session = await InferenceSession.create(await read('onnx/model_quantized.onnx'));
  // A quantised model scales its numbers for a whole batch, so each text goes alone and always gets the same vector.
  const vectorOf = remember(VECTORS_KEPT, async (text) => {
    const all: number[] = tokenizer.encode(text).ids;
    const ids = [...all.slice(0, -1).slice(0, MOST_TOKENS), ...all.slice(-1)];
    const tensor = (values: number[]) =>
      new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
    const { last_hidden_state: states } = await session.run({
      input_ids: tensor(ids),
      attention_mask: tensor(ids.map(() => 1)),
      token_type_ids: tensor(ids.map(() => 0)),
    });
    return pooled(states?.data as Float32Array, ids.length);
  });
  return async (words, text) => {
    const [one, other] = [await vectorOf(words), await vectorOf(text)];
    return one.reduce((sum, value, at) => sum + value * (other[at] ?? 0), 0);
  };
}
