import { JevwError, messageOf } from '../../protocol/errors';
import { ProblemError } from '../../wording/word-problem';
import type { Bounds } from '../remote/retries';
import { type Chat, DEFAULT_TIMEOUT_MS, type Meter, type Prompt, TEST_PROMPT } from './chat';

export type Availability = 'unavailable' | 'downloadable' | 'downloading' | 'available';

interface ModelSession {
  prompt(
    text: string,
    options: { responseConstraint?: object; signal: AbortSignal },
  ): Promise<string>;
  destroy(): void;
  /** The tokens in its context. Earlier versions have the second name. */
  contextUsage?: number;
  inputUsage?: number;
  measureContextUsage?(text: string): Promise<number>;
  measureInputUsage?(text: string): Promise<number>;
}

/** As much of the Prompt API as is used. */
interface PromptApi {
  availability(options: object): Promise<Availability>;
  create(options: object): Promise<ModelSession>;
}

const IN_ENGLISH = {
  expectedInputs: [{ type: 'text', languages: ['en'] }],
  expectedOutputs: [{ type: 'text', languages: ['en'] }],
};

const promptApi = () => (globalThis as { LanguageModel?: PromptApi }).LanguageModel;

export async function builtInAvailability(): Promise<Availability> {
  return (
    (await promptApi()
      ?.availability(IN_ENGLISH)
      .catch(() => undefined)) ?? 'unavailable'
  );
}

/** Several gigabytes, so only a click of the user's starts it. `onProgress` gets the share that has come. */
export async function downloadBuiltIn(onProgress: (share: number) => void): Promise<void> {
  const monitor = (download: EventTarget) =>
    download.addEventListener('downloadprogress', (event) =>
      onProgress((event as Event & { loaded: number }).loaded),
    );
  (await promptApi()?.create({ ...IN_ENGLISH, monitor }))?.destroy();
}

function explainFailure(error: unknown, timedOut: boolean): JevwError {
  const [name, said] = [(error as Error | undefined)?.name, messageOf(error)];
  if (error instanceof JevwError) {
    return error;
  }
  if (name === 'QuotaExceededError') {
    return new ProblemError('llm.too-long/built-in');
  }
  return name === 'NotSupportedError'
    ? new ProblemError('llm.request/built-in', { said })
    : new ProblemError('llm.unavailable/built-in-failed', { said, timedOut });
}

/** The model that Chrome runs on the user's machine. Its window is small, and it follows a schema well. */
export class BuiltInChat implements Chat {
  readonly habits: Chat['habits'] = { scale: 1 / 3, schema: 'needed' };
  requests = 0;
  readonly #timeoutMs: number;
  readonly #meter: Meter | undefined;

  constructor(timeoutMs = DEFAULT_TIMEOUT_MS, meter?: Meter) {
    this.#timeoutMs = timeoutMs;
    this.#meter = meter;
  }

  async complete(prompt: Prompt, { signal }: Bounds): Promise<string> {
    const timeout = AbortSignal.timeout(this.#timeoutMs);
    try {
      return await this.#send(prompt, AbortSignal.any([signal, timeout]));
    } catch (error) {
      signal.throwIfAborted();
      throw explainFailure(error, timeout.aborted);
    }
  }

  async check(timeoutMs: number): Promise<undefined> {
    const timeout = AbortSignal.timeout(timeoutMs);
    await this.#send(TEST_PROMPT, timeout).catch((error) =>
      Promise.reject(explainFailure(error, timeout.aborted)),
    );
  }

  /** A session for each request, so that no page stays in its context. */
  async #send({ system, user, schema }: Prompt, signal: AbortSignal): Promise<string> {
    const [api, availability] = [promptApi(), await builtInAvailability()];
    if (!api || availability !== 'available') {
      throw new ProblemError('llm.unavailable/built-in', {
        canHave: availability !== 'unavailable',
      });
    }
    this.requests++;
    const initialPrompts = [{ role: 'system', content: system }];
    const session = await api.create({ ...IN_ENGLISH, initialPrompts, signal });
    try {
      const reply = await session.prompt(user, { responseConstraint: schema, signal });
      const used = session.contextUsage ?? session.inputUsage;
      const measure = session.measureContextUsage ?? session.measureInputUsage;
      const output = (await measure?.call(session, reply).catch(() => 0)) ?? 0;
      if (used !== undefined) {
        this.#meter?.({ input: Math.max(0, used - output), output, cached: 0 });
      }
      return reply;
    } finally {
      session.destroy();
    }
  }
}
