import { browser } from 'wxt/browser';
import { mayActAgain } from '../activity/acting-addresses';
import { unlessInterrupted } from '../link/interruptions';
import { unlessUnscriptable } from '../see/ask-top';
import { capture } from '../see/picture';
import type { ElementRef } from '../see/row-numbers';
import type { Spot } from '../see/spot';
import type { Attempt } from './attempt';
import { mouseCommands, sendRealInput } from './real-input';
import { Refused } from './refused';

const TOOL_MS = 12_000;

/** A page that may be the answer to a form is asked for again by GET, with no form. */
export async function reload(attempt: Attempt): Promise<undefined> {
  const { tab, signal } = attempt;
  const { cameByGet, navigations } = tab.activity;
  const { url = '' } = await browser.tabs.get(tab.id);
  if (await mayActAgain(tab.id, url)) {
    throw new Refused('act.unsupported-op/reload-act');
  }
  const link = cameByGet ? undefined : await tab.top(signal).catch(unlessUnscriptable);
  // An address with a fragment would only scroll.
  if (!cameByGet && (!link || url.includes('#'))) {
    throw new Refused('act.unsupported-op/reload-form');
  }
  await attempt.arm();
  tab.isReloading = true;
  try {
    await attempt.send(1, () =>
      link ? attempt.ask({ link }, 'go', { url }) : browser.tabs.reload(tab.id),
    );
    await attempt.verdict();
    const isOver = () => !navigations.awaitsResponse() || Boolean(tab.activity.dialog);
    await tab.waiter.until(isOver, TOOL_MS, signal);
  } finally {
    tab.isReloading = false;
  }
}

/** One real click, which is stopped if anything else has come under the point. */
export async function clickAt(attempt: Attempt, spot: Spot): Promise<undefined> {
  const { tab, signal } = attempt;
  if (!tab.cdp.attached) {
    throw new Refused('page.no-debugger/screenshot');
  }
  // What is drawn on a canvas changes no node. Pixels tell, unless they change by themselves.
  const look = () => capture(tab, 'jpeg', signal).catch(unlessInterrupted);
  let still: string | undefined;
  if (spot.isCanvas) {
    await tab.cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', ...spot.point });
    const [first, second] = [await look(), await look()];
    still = first === second ? first : undefined;
  }
  await attempt.arm(spot);
  const click = [mouseCommands('click', spot.point)];
  if (!(await sendRealInput(attempt, click, { target: spot, input: 'pointer' }))) {
    throw new Refused('act.stale/point');
  }
  const { effects } = await attempt.verdict();
  if (effects.length === 0 && still && ((await look()) ?? still) !== still) {
    attempt.add('canvas');
  }
}

/** Returns what the page's tool answered. One that only reads has no effect to show. */
export async function callTool(attempt: Attempt, tool: ElementRef, input: string) {
  const { tab, signal } = attempt;
  await attempt.arm();
  await attempt.send(1, () => attempt.ask(tool, 'callTool', { id: tool.id, input }));
  await attempt.look();
  const answering = tool.link.call('toolResult', {});
  const answer = await tab.tryWithin(answering, TOOL_MS, signal).catch(unlessInterrupted);
  await attempt.settle();
  if (answer?.failed) {
    throw new Refused('act.tool-failed/threw', { said: answer.text });
  }
  if (!answer && tool.link.alive && !tab.activity.dialog) {
    throw new Refused('act.tool-failed/silent', { seconds: TOOL_MS / 1000 });
  }
  return answer?.text;
}
