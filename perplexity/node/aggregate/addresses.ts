import { unescape as decoded } from 'node:querystring';
import { webUrl } from '../text';
import type { SavedResult } from './read-results';

/** Parameters that say how a reader came, and never what the page is. */
const TRACKING =
  /^(utm(_\w+)?|(fb|g|d|ms|y|tw|tt)clid|[gw]braid|gad_\w+|srsltid|igshid|mc_[ce]id|mkt_tok|_ga|_gl|_hs(enc|mi)|ref_src)$/i;
const GONE = [404, 410];

/** The same for two spellings of one page. A fragment counts only as an application's route. */
export function sourceKey(href: string): string {
  const url = webUrl(href);
  if (!url) {
    return href;
  }
  url.searchParams.sort();
  const kept = new URLSearchParams([...url.searchParams].filter(([name]) => !TRACKING.test(name)));
  const route = /^#[/!]./.test(url.hash) ? url.hash : '';
  return `${url.origin}${decoded(url.pathname).replace(/\/+$/, '')}?${kept}${route}`;
}

export interface LinkFault {
  /** Any other failure may only be a site that turns robots away. */
  kind: 'dead' | 'unreachable';
  words: string;
}

/** The links that failed when they were checked, by `sourceKey`. */
export function linkFaults(results: SavedResult[]): Map<string, LinkFault> {
  const broken = results.flatMap(({ quality }) => quality?.source_check?.broken_urls ?? []);
  return new Map(
    broken.map(({ href, status }) => {
      const kind = GONE.includes(status) ? 'dead' : 'unreachable';
      return [sourceKey(href), { kind, words: `${kind} link: ${status || 'no answer'}` }];
    }),
  );
}
