import type { SiteMemory } from '../../lib/protocol/site-memory';
import { describeContents, summariseSite } from '../../lib/wording/describe-memory';
import { printResult } from '../output/streams';
import type { BrowserFlags } from '../program/options';
import { withBrowser } from '../with-browser';

type Flags = BrowserFlags & { json?: boolean };

export async function list(origin: string | undefined, flags: Flags): Promise<void> {
  const result = await withBrowser(flags, (browser) => browser.call('sites', { origin }));
  printResult(result, flags, ({ sites }) =>
    sites.length > 0
      ? sites.map(origin === undefined ? formatHeading : formatSite).join('\n')
      : nothingOf(origin),
  );
}

export async function clear(origin: string | undefined, flags: Flags): Promise<void> {
  const result = await withBrowser(flags, (browser) => browser.call('clear_sites', { origin }));
  printResult(result, flags, ({ cleared }) =>
    cleared.length > 0 ? cleared.map((each) => `Forgot ${each}.`).join('\n') : nothingOf(origin),
  );
}

function nothingOf(origin: string | undefined): string {
  return `Nothing is remembered of ${origin ?? 'any site'}.`;
}

function formatHeading(site: SiteMemory): string {
  return `${site.origin}  (${summariseSite(site)})`;
}

function formatSite(site: SiteMemory): string {
  const sections = site.sections.toSorted((a, b) => a.address.localeCompare(b.address));
  const lines = sections.flatMap((section) => [
    `  ${section.address}${section.name ? `  ${JSON.stringify(section.name)}` : ''}`,
    ...describeContents(section).map((line) => `    ${line}`),
  ]);
  return [formatHeading(site), ...lines].join('\n');
}
