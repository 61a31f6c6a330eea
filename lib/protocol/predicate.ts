import type { SiteReply, SiteWall } from './frame';
import type { Rung } from './row';
import type { RunOptions } from './run';

/** All that a site may tell the engine. The functions run in the tab, beside the content script. */
export interface Predicate {
  name: string;
  /** The hosts for which it is chosen when `--site` is not given. */
  hosts: string[];
  /**
   * Makes the goal a question to type and send, whose answer is what comes back. It returns the
   * text to type, and alone of these runs in the worker.
   */
  wordQuestion?(goal: string, recipe: RunOptions['recipe']): string;
  /** Runs after text has been typed into a field, before it is read back. */
  post_fill_js?(field: HTMLElement, typed: string): void;
  busy?(): boolean;
  answer?(): Element | null;
  /** The answer to the question that was typed, with its sources and site checks. */
  reply?(): Promise<SiteReply>;
  /** What stops all work until the user has acted. */
  wall?(): Promise<SiteWall | undefined>;
  /**
   * Names a control, in any language. The engine knows `composer` (takes the question), `send`
   * (commits it), `withheld` (would send other text than was typed), `dismiss` (clears what covers it) and `attach` (stands for the
   * hidden file input beside it). Other names are for an application.
   */
  part?(control: Element): string | undefined;
  /** What an application may ask of the page by name, through `Session.consult`. */
  readers?: Record<string, (args: never) => unknown>;
  /** True for a control that neither commits nor destroys, whatever its words say. */
  harmless?(control: Element): boolean;
  /** The one rung that a control obeys. */
  rung?(control: Element): Rung | undefined;
}

/** A named site holds on every address; `none` and unknown names match nothing. */
export function choosePredicate(
  predicates: readonly Predicate[],
  site: string | undefined,
  url: string,
): Predicate | undefined {
  if (site !== undefined) {
    return predicates.find((predicate) => predicate.name === site);
  }
  const host = URL.canParse(url) ? new URL(url).hostname : '';
  return predicates.find((predicate) => predicate.hosts.includes(host));
}
