import { readFiles } from '../../perplexity/node/console/read-files';
import { failureOf } from '../../perplexity/node/failures';
import { failedSearch, formatSearch, type Searching, search } from '../../perplexity/node/search';
import type { Mode } from '../../perplexity/protocol';
import type { AskingFlags } from './flags';
import { printAs, printDocument, reportSiteFailure, warn } from './output';
import { type SiteTab, withTab } from './site-tab';

export function searchingIn(tab: SiteTab, flags: AskingFlags, signal: AbortSignal): Searching {
  const { baseUrl, verify, recipe, retries, timeout: wait_s } = flags;
  return {
    site: tab.site,
    session: tab.session,
    baseUrl,
    verify,
    recipe,
    retries,
    model: flags.model,
    files: readFiles(flags.file ?? []),
    wait_s,
    signal,
    onRetry: ({ error, error_code }, seconds) =>
      warn(`  ${error_code}: ${error} Trying again in ${seconds} s.`),
  };
}

export function runSearch(query: string, flags: AskingFlags & { mode: Mode }): Promise<void> {
  const { mode, format } = flags;
  return withTab(flags, `${flags.sessionPrefix}-search`, async (tab) => {
    try {
      const searching = searchingIn(tab, flags, new AbortController().signal);
      await tab.reserve();
      printAs(format, await search({ query, mode }, searching), formatSearch);
    } catch (error) {
      reportSiteFailure(failureOf(error));
      if (format === 'json') {
        printDocument(failedSearch(failureOf(error), { query, mode }));
      }
    }
  });
}
