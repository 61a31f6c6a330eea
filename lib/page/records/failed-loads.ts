/** Notes the requests of this document to its own site that fail. A page often hides them. */
export class FailedLoads {
  readonly #failed = new Set<string>();
  readonly #observer = new PerformanceObserver((list) => this.#note(list.getEntries()));

  /** Forgets those so far, and watches from now on. */
  restart(): void {
    this.#observer.disconnect();
    this.#failed.clear();
    this.#observer.observe({ type: 'resource' });
  }

  any(): boolean {
    this.#note(this.#observer.takeRecords());
    return this.#failed.size > 0;
  }

  #note(entries: PerformanceEntry[]): void {
    for (const { name, initiatorType, responseStatus } of entries as PerformanceResourceTiming[]) {
      const isData = /^(fetch|xmlhttprequest)$/.test(initiatorType);
      // Many lists end with a 404, and a page may try again.
      const hasFailed = responseStatus === 0 || (responseStatus >= 400 && responseStatus !== 404);
      if (isData && hasFailed && name.startsWith(`${location.origin}/`)) {
        this.#failed.add(name);
      } else {
        this.#failed.delete(name);
      }
    }
  }
}
