import { browser } from 'wxt/browser';
import { markQuote } from '../page/read/mark-quote';
import type { Evidence } from '../protocol/run';
import { parsePageUrl } from '../validate/page-url';
import { ProblemError } from '../wording/word-problem';

const HIGHLIGHT = 'jevw-quote';
const STYLE = `::highlight(${HIGHLIGHT}) { background-color: gold; color: black }`;
/** A page that is opened anew gets this many tries to draw the quote. */
const TRIES = 20;
const TRY_EVERY_MS = 250;

async function mark(tabId: number, quote: string): Promise<boolean> {
  const target = { tabId, allFrames: true };
  try {
    const args: [string, string] = [quote, HIGHLIGHT];
    const frames = await browser.scripting.executeScript({ target, func: markQuote, args });
    await browser.scripting.insertCSS({ target, css: STYLE });
    return frames.some(({ result }) => result);
  } catch {
    // The tab is still loading, or shows an error page.
    return false;
  }
}

/** The tab at this address that shows the quote, or else any at it, or else a new one. */
async function markInTab({ url, quote }: Evidence) {
  const open = (await browser.tabs.query({}))
    .filter((tab) => tab.url === url && !tab.discarded)
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  for (const tab of open) {
    if (await mark(tab.id ?? 0, quote)) {
      return { tab, isMarked: true };
    }
  }
  if (open[0]) {
    return { tab: open[0], isMarked: false };
  }
  const tab = await browser.tabs.create({ url: parsePageUrl(url), active: false });
  for (let tries = 0; tries < TRIES; tries++) {
    await new Promise((resolve) => setTimeout(resolve, TRY_EVERY_MS));
    if (await mark(tab.id ?? 0, quote)) {
      return { tab, isMarked: true };
    }
  }
  return { tab, isMarked: false };
}

/** Shows an answer's page with its quote highlighted. The tab comes last, as that closes the popup. */
export async function showQuote(evidence: Evidence): Promise<void> {
  const { tab, isMarked } = await markInTab(evidence);
  await browser.tabs.update(tab.id, { active: true });
  await browser.windows.update(tab.windowId, { focused: true });
  if (!isMarked) {
    throw new ProblemError('read.unanswered/quote-gone');
  }
}
