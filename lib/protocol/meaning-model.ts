import { z } from './zod';

/** The one model that was measured. Its files are known by their SHA-256, wherever they come from. */
export const MEANING_MODEL = {
  name: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  licence: 'Apache-2.0',
  files: {
    'tokenizer_config.json': {
      bytes: 366,
      sha256: '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
    },
    'tokenizer.json': {
      bytes: 711_661,
      sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    },
    'onnx/model_quantized.onnx': {
      bytes: 22_972_370,
      sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    },
  },
} as const;

export type ModelFile = keyof typeof MEANING_MODEL.files;
export const MODEL_FILES = Object.keys(MEANING_MODEL.files) as ModelFile[];
export const MODEL_BYTES = MODEL_FILES.reduce(
  (sum, file) => sum + MEANING_MODEL.files[file].bytes,
  0,
);
export const DEFAULT_HUB = 'https://huggingface.co';

/** Where a hub keeps one of the files. */
export function hubPath(file: ModelFile): string {
  return `/${MEANING_MODEL.name}/resolve/${MEANING_MODEL.revision}/${file}`;
}

export const modelStatusSchema = z.object({
  model: z.string(),
  installed: z.boolean(),
  bytes: z.int(),
});
export type ModelStatus = z.infer<typeof modelStatusSchema>;

/** What the worker asks of the offscreen document. The reply is a score for each pair. */
export const comparisonSchema = z.object({
  kind: z.literal('compare'),
  pairs: z.array(z.object({ words: z.string(), text: z.string() })),
});
export type Comparison = z.infer<typeof comparisonSchema>;

/** How near each text is to its words, from -1 to 1. Undefined with no model, or if it fails. */
export type Compare = (
  pairs: Comparison['pairs'],
  signal: AbortSignal,
) => Promise<number[] | undefined>;
