import { lookup } from 'node:dns';
import { request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { messageOf } from '../../../lib/protocol/errors';
import { webUrl } from '../text';

const AT_ONCE = 5;
const LINK_TIMEOUT_MS = 5_000;
const TOTAL_TIMEOUT_MS = 30_000;
const MAX_LINKS = 100;
/** What servers that dislike HEAD answer to it. */
const RETRY_WITH_GET = [403, 404, 405, 501];

interface Link {
  text: string;
  href: string;
}

/** 0 when the server gave no answer; `skipped` when it was not asked. */
type Status = number | 'skipped';

class NotPublic extends Error {}

export type SourceCheck = Awaited<ReturnType<typeof checkLinks>>;

/** A cited address is the page's data, so it never gets to aim a request at the user's network. */
export function mayContact(address: string, baseUrl: string): boolean {
  const range = ipaddr.process(address).range();
  return range === 'unicast' || (range === 'loopback' && isOnLoopback(baseUrl));
}

export async function checkLinks(links: Link[], baseUrl: string, signal: AbortSignal) {
  const deadline = AbortSignal.any([signal, AbortSignal.timeout(TOTAL_TIMEOUT_MS)]);
  const statuses = new Map<string, Status>();
  const queue = [...new Set(links.map(({ href }) => href))].slice(0, MAX_LINKS).values();
  const work = async () => {
    for (const href of queue) {
      statuses.set(href, await statusOf(href, baseUrl, deadline));
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  const checked = links.flatMap(({ text, href }) => {
    const status = statuses.get(href);
    return typeof status === 'number' ? [{ text, href, status }] : [];
  });
  const broken_urls = checked.filter(({ status }) => status < 200 || status >= 400);
  return {
    total: links.length,
    valid: checked.length - broken_urls.length,
    broken: broken_urls.length,
    broken_urls,
    skipped: links.length - checked.length,
  };
}

async function statusOf(href: string, baseUrl: string, deadline: AbortSignal): Promise<Status> {
  const url = webUrl(href);
  if (!url || deadline.aborted || (isIP(hostOf(url)) && !mayContact(hostOf(url), baseUrl))) {
    return 'skipped';
  }
  url.username = '';
  url.password = '';
  try {
    const status = await ask(url, 'HEAD', baseUrl, deadline);
    return RETRY_WITH_GET.includes(status) ? await ask(url, 'GET', baseUrl, deadline) : status;
  } catch (error) {
    return error instanceof NotPublic || deadline.aborted ? 'skipped' : 0;
  }
}

/** Reads the status alone. A redirect counts as reachable, and is not followed. */
function ask(url: URL, method: string, baseUrl: string, signal: AbortSignal): Promise<number> {
  const send = url.protocol === 'https:' ? httpsRequest : httpRequest;
  const headers = { 'user-agent': 'Mozilla/5.0 (compatible; jevw link check)' };
  return new Promise((resolve, reject) => {
    const request = send(url, { method, headers, signal, agent: false, lookup: guarded(baseUrl) });
    const timer = setTimeout(() => request.destroy(new Error('timed out')), LINK_TIMEOUT_MS);
    request.on('response', (response) => {
      resolve(response.statusCode ?? 0);
      request.destroy();
    });
    request.on('error', reject).on('close', () => {
      clearTimeout(timer);
      resolve(0);
    });
    request.end();
  });
}

/** Judges the very addresses that the socket will use, so a name cannot change in between. */
function guarded(baseUrl: string): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, found) => {
      const first = found?.[0];
      if (error || !first) {
        done(new Error(messageOf(error)), []);
      } else if (!found.every(({ address }) => mayContact(address, baseUrl))) {
        done(new NotPublic(), []);
      } else {
        done(null, options.all ? found : first.address, first.family);
      }
    });
}

function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}

function isOnLoopback(baseUrl: string): boolean {
  const host = hostOf(new URL(baseUrl));
  return isIP(host) ? ipaddr.process(host).range() === 'loopback' : /(^|\.)localhost$/.test(host);
}
