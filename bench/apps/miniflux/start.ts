import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { freePort, startServer } from '../../../e2e/support/local-server';
import type { Running } from '../app';
import { cached, cacheOnce, installDebian, run } from '../install';
import { startPostgres } from '../postgres';
import { SEED } from './seed';

const MODULE = 'miniflux.app/v2@v2.3.5';
const PASSWORD = 'correct-horse-9';
const EMPTY_FEED = '<rss version="2.0"><channel><title>Bike Shed</title></channel></rss>';

const QUERIES = {
  category: 'SELECT id, title, hide_globally AS hidden FROM categories WHERE user_id = 1',
  feed: `SELECT id, title, category_id AS category, feed_url, site_url, description, disabled,
    crawler, hide_globally AS hidden, user_agent, username, cookie, scraper_rules, rewrite_rules,
    url_rewrite_rules, blocklist_rules, keeplist_rules, block_filter_entry_rules,
    keep_filter_entry_rules, ignore_http_cache, ignore_entry_updates, no_media_player,
    allow_self_signed_certificates, disable_http2, fetch_via_proxy, proxy_url FROM feeds`,
  entry: `SELECT feed_id || '/' || id AS id, status, starred, share_code <> '' AS shared FROM entries`,
  key: 'SELECT description AS id, user_id AS owner FROM api_keys',
  user: `SELECT id, username, password, is_admin, language, timezone, theme, entry_direction,
    entry_order, entries_per_page, keyboard_shortcuts, show_reading_time, entry_swipe, gesture_nav,
    stylesheet, custom_js, external_font_hosts, display_mode, default_reading_speed,
    cjk_reading_speed, default_home_page, categories_sorting_order, mark_read_on_view,
    mark_read_on_media_player_completion, media_playback_rate, block_filter_entry_rules,
    keep_filter_entry_rules, always_open_external_links, open_external_links_in_new_tab FROM users`,
  integration: 'SELECT user_id AS id, md5(integrations::text) AS all FROM integrations',
};

/** It needs Go on the PATH. */
export async function install() {
  await installDebian('postgresql');
  await cacheOnce('miniflux', MODULE, async (folder) => {
    await run(['go', 'install', MODULE], { env: { ...process.env, GOBIN: folder } });
  });
}

export async function start(folder: string): Promise<Running> {
  const database = await startPostgres(folder);
  // As its proxy, this answers all that Miniflux fetches, so that nothing leaves the machine.
  const web = createServer((_, reply) => reply.end(EMPTY_FEED)).listen(0, '127.0.0.1');
  await once(web, 'listening');
  const proxy = `http://127.0.0.1:${(web.address() as AddressInfo).port}`;
  const stopOthers = async () => {
    web.close().closeAllConnections();
    await database.stop();
  };
  const host = `127.0.0.1:${await freePort()}`;
  const url = (path = '/') => `http://${host}${path}`;
  const env = {
    DATABASE_URL: database.address,
    LISTEN_ADDR: host,
    BASE_URL: url(),
    RUN_MIGRATIONS: '1',
    CREATE_ADMIN: '1',
    ADMIN_USERNAME: 'ann',
    ADMIN_PASSWORD: PASSWORD,
    DISABLE_SCHEDULER_SERVICE: '1',
    HTTP_PROXY: proxy,
    HTTPS_PROXY: proxy,
  };
  const command = [cached('miniflux', 'miniflux.app')];
  const stopServer = await startServer(url('/healthcheck'), command, { env }).catch(
    async (error) => {
      await stopOthers();
      throw error;
    },
  );
  const reset = async () => void (await database.sql(SEED));
  await reset();
  return {
    url,
    async signIn(page) {
      await page.goto(url());
      await page.getByLabel('Username').fill('ann');
      await page.getByLabel('Password').fill(PASSWORD);
      await page.getByRole('button', { name: 'Login' }).click();
      await page.waitForURL('**/unread');
    },
    reset,
    facts: () => database.facts(QUERIES),
    async stop() {
      await stopServer();
      await stopOthers();
    },
  };
}
