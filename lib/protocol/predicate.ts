import type { Rung } from './row';

/** All that a site may tell the engine. The functions run in the tab, beside the content script. */
export interface Predicate {
  name: string;
  /** The hosts for which it is chosen when `--site` is not given. */
  hosts: string[];
  /** The goal is a question to type and send, and the answer is what comes back. */
  answersQuestions?: boolean;
  /** Runs after text has been typed into a field, before it is read back. */
  post_fill_js?(field: HTMLElement): void;
  busy?(): boolean;
  answer?(): Element | null;
  siteChecks?(): Record<string, unknown>;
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
