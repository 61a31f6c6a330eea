import type { Site } from '../../protocol';
import type { Judge } from './judge';
import { type Pending, type State, saveState } from './state';

interface ContextParts {
  home: string;
  state: State;
  site: Site;
  baseUrl: string;
  judge: Judge;
}

/** What one console command works with, while it holds the lock. */
export class ConsoleContext {
  /** The evidence of every gate that this command has passed. */
  readonly gates: Record<string, unknown> = {};
  readonly baseUrl: string;
  readonly judge: Judge;
  readonly #parts: ContextParts;

  constructor(parts: ContextParts) {
    this.#parts = parts;
    this.baseUrl = parts.baseUrl;
    this.judge = parts.judge;
  }

  readonly site: Site = async (method, params) => {
    const result = await this.#parts.site(method, params);
    Object.assign(this.gates, result.gates);
    return result;
  };

  get state(): Readonly<State> {
    return this.#parts.state;
  }

  /** The change is on the disk when this returns. */
  update(changes: Partial<State>): void {
    saveState(this.#parts.home, Object.assign(this.#parts.state, changes));
  }

  amend(changes: Partial<Pending>): void {
    const { pending } = this.state;
    this.update({ pending: pending && { ...pending, ...changes } });
  }

  /** A saved address, on the site that PERPLEXITY_BASE_URL names. */
  onSite(url: string | null | undefined): string | undefined {
    return url && URL.canParse(url)
      ? new URL(this.baseUrl).origin + new URL(url).pathname
      : undefined;
  }

  threadOf(task: string) {
    return Object.hasOwn(this.state.threads, task) ? this.state.threads[task] : undefined;
  }
}
