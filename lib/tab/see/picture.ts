import type { Point } from '../../protocol/frame';
import { ProblemError } from '../../wording/word-problem';
import type { DrivenTab } from '../driven-tab';
import type { FrameLink } from '../link/frame-link';
import { unlessUnscriptable } from './ask-top';
import { readFrames } from './frame-tree';

const CAPTURE_MS = { screenshot: 15_000, pdf: 60_000 };

/** Which of these texts, read one after the other, hold a secret or a part of one. */
export type FindSecrets = (texts: string[]) => number[];

export interface Shot {
  format: 'png' | 'jpeg';
  findSecrets?: FindSecrets;
}

/** The viewport, in base64. Each frame notes what stood where, for CLICK_AT. */
export async function screenshot(tab: DrivenTab, shot: Shot, signal: AbortSignal): Promise<string> {
  requireDebugger(tab);
  return withoutSecrets(tab, { ...shot, forPrint: false }, signal, async () => {
    const base64 = await capture(tab, shot.format, signal);
    await tab.askAll('pose', () => ({}), signal);
    return base64;
  });
}

export async function capture(tab: DrivenTab, format: Shot['format'], signal: AbortSignal) {
  const send = () => tab.cdp.send<{ data: string }>('Page.captureScreenshot', { format });
  const taking = () => tab.withTimeout(send(), CAPTURE_MS.screenshot, signal);
  return (await tab.whileDrawing(signal, taking)).data;
}

export function printToPdf(tab: DrivenTab, findSecrets: FindSecrets, signal: AbortSignal) {
  requireDebugger(tab);
  return withoutSecrets(tab, { findSecrets, forPrint: true }, signal, async () => {
    // Tags would keep the text that is not drawn.
    const options = { printBackground: true, generateTaggedPDF: false };
    const printing = tab.cdp.send<{ data: string }>('Page.printToPDF', options);
    return (await tab.withTimeout(printing, CAPTURE_MS.pdf, signal)).data;
  });
}

/** Where a frame's viewport begins, in the top frame's. */
export async function cornerOf(
  tab: DrivenTab,
  { holder }: FrameLink,
  signal: AbortSignal,
): Promise<Point> {
  if (!holder) {
    return { x: 0, y: 0 };
  }
  const inner = await tab.ask(holder.link, 'corner', { id: holder.id }, signal);
  const outer = await cornerOf(tab, holder.link, signal);
  return { x: inner.x + outer.x, y: inner.y + outer.y };
}

export function requireDebugger({ cdp }: DrivenTab): void {
  if (!cdp.attached) {
    throw cdp.refusal
      ? new ProblemError('page.no-debugger/refused', { cause: cdp.refusal })
      : new ProblemError('page.no-debugger/screenshot');
  }
}

async function withoutSecrets<T>(
  tab: DrivenTab,
  { findSecrets = () => [], forPrint }: { findSecrets?: FindSecrets; forPrint: boolean },
  signal: AbortSignal,
  take: () => Promise<T>,
): Promise<T> {
  const ask = (link: FrameLink) => tab.ask(link, 'pictureTexts', { forPrint }, signal);
  try {
    const frames = (await readFrames(tab, ask, signal).catch(unlessUnscriptable)) ?? [];
    const areHidden = await Promise.all(
      frames.map(({ link, content }) =>
        tab.ask(link, 'conceal', { indexes: findSecrets(content.texts) }, signal),
      ),
    );
    // A PDF is named by the page's title, or else by its address.
    const name = forPrint ? (frames[0]?.content.name ?? '') : '';
    if (areHidden.includes(false) || findSecrets([name]).length > 0) {
      throw new ProblemError('gate.secret/picture');
    }
    return await take();
  } finally {
    for (const link of tab.frames.live()) {
      link.call('reveal', {}).catch(() => {});
    }
  }
}
