import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { startBrowser } from '../../e2e/support/browser';
import build from '../../e2e/support/build';
import { Site } from '../../e2e/support/site';
import { connect } from '../../host/connect';
import type { Connection } from '../../host/connection';
import { findApps } from '../apps/find-apps';
import { withApp } from '../apps/with-app';
import { type SavedPage, savedPages } from './pages';
import { compare } from './words';

const APPS = ['gitea', 'redmine', 'dokuwiki', 'trac'];
/** A saved page runs no script, fetches nothing and goes nowhere. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'";
const REFRESH = /<meta[^>]+http-equiv=["']?refresh[^>]*>/gi;

const { values: options, positionals: sets } = parseArgs({
  allowPositionals: true,
  options: {
    verbose: { type: 'boolean' },
    'no-build': { type: 'boolean' },
    out: { type: 'string' },
  },
});
const say = (line: string) => process.stdout.write(`${line}\n`);
const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const isWanted = (set: string) => sets.length === 0 || sets.includes(set);

async function readAll(client: Connection, whole: boolean) {
  const first = await client.call('read', { whole });
  for (let page = 2; page <= first.pages; page++) {
    first.markdown += (await client.call('read', { whole, page })).markdown;
  }
  return first;
}

async function measure(client: Connection, site: Site, { name, html, article }: SavedPage) {
  const url = site.page(
    (_, response) => {
      response.setHeader('content-security-policy', POLICY);
      return html.replace(REFRESH, '');
    },
    `/${encodeURIComponent(name)}/`,
  );
  await client.call('open', { url });
  const [whole, cut] = [await readAll(client, true), await readAll(client, false)];
  const [before, after] = [compare(whole.markdown, article), compare(cut.markdown, article)];
  if (options.verbose) {
    const shares = [before.other, after.other, before.lost, after.lost].map(percent);
    say(`${cut.article ? 'cut  ' : 'whole'} ${shares.join('\t')}\t${name}`);
  }
  if (options.out) {
    writeFileSync(join(options.out, `${name}.md`), cut.markdown);
  }
  return { before, after, isCut: cut.article === true };
}

function report(set: string, results: Awaited<ReturnType<typeof measure>>[]): void {
  say(`${set}: ${results.length} pages, ${results.filter(({ isCut }) => isCut).length} cut`);
  for (const when of ['before', 'after'] as const) {
    const spread = (what: 'other' | 'lost') => {
      const shares = results.map((result) => result[when][what]);
      const mean = shares.reduce((sum, share) => sum + share) / shares.length;
      return `${percent(mean)} (worst ${percent(Math.max(...shares))})`;
    };
    say(`  ${when}: not the article ${spread('other')}, lost ${spread('lost')}`);
  }
  const harmed = results.filter(({ before, after }) => after.lost - before.lost > 0.1);
  say(`  the cut lost over a tenth of the article on ${harmed.length}`);
}

if (!options['no-build']) {
  build();
}
const pages = (await savedPages()).filter(({ set }) => isWanted(set));
const site = await new Site().start();
const chrome = await startBrowser({ browserArgs: ['--disable-background-networking'] });
try {
  const client = await connect(chrome.home);
  for (const set of new Set(pages.map((page) => page.set))) {
    const results = [];
    for (const page of pages.filter((each) => each.set === set)) {
      results.push(await measure(client, site, page));
    }
    report(set, results);
  }
  client.close();
} finally {
  site.stop();
  await chrome.stop();
}

for (const app of isWanted('apps') ? await findApps(APPS) : []) {
  await withApp(app, async ({ running, client }) => {
    const paths = new Set([...app.pages, ...app.goals].map(({ at }) => at));
    const cut = [];
    for (const at of paths) {
      await client.call('open', { url: running.url(at) });
      cut.push(...((await client.call('read', {})).article ? [at] : []));
    }
    say(`${app.name}: ${paths.size} pages, ${cut.length} cut ${cut.join(' ')}`);
    process.exitCode ||= Number(cut.length > 0);
  });
}
