import type { Tokens } from '../../protocol/model-plan';
import type { Bounds } from '../remote/retries';

export const DEFAULT_TIMEOUT_MS = 90_000;
export const TEST_PROMPT: Prompt = { system: 'Reply with the one word OK.', user: '{"test":true}' };

export interface Prompt {
  system: string;
  user: string;
  /** A JPEG, in base64. */
  image?: string;
  /** The JSON Schema that the reply must follow. */
  schema?: object;
}

export type Meter = (spent: Tokens) => void;

/** A language model. A failure is a `JevwError` with an `llm.` code. */
export interface Chat {
  readonly requests: number;
  /** What this run has learnt of it: how much of a page it can take, and whether to hold it to a schema. */
  readonly habits: { scale: number; schema: 'unneeded' | 'needed' | 'refused' };
  complete(prompt: Prompt, bounds: Bounds): Promise<string>;
  /** Asks for one word, once. Returns the name of the model that answered, if it is given. */
  check(timeoutMs: number): Promise<string | undefined>;
}
