import type { ChildFrame } from '../../protocol/frame';
import type { DrivenTab } from '../driven-tab';
import type { FrameLink } from '../link/frame-link';
import { FrameGone } from '../link/interruptions';

export interface FramePart<T> {
  link: FrameLink;
  content: T;
  /** Where the frame stands in reading order, within each of the frames around it. */
  path: number[];
  inViewport: boolean;
}

const MAX_DEPTH = 6;
const MAX_CHILDREN = 30;
const LINK_MS = 1000;
const GREETING_MS = 1000;
const CHILD_READ_MS = 5000;
const MAX_DOCUMENT_CHANGES = 10;

/** The frames that did not answer, and the tab's generation then: they are not waited for again. */
const silent = new WeakMap<FrameLink, Map<number, number>>();

/** Reads the top frame and every visible frame within it. A page that navigates meanwhile is read again. */
export async function readFrames<T extends { frames: ChildFrame[] }>(
  tab: DrivenTab,
  read: (link: FrameLink) => Promise<T>,
  signal: AbortSignal,
): Promise<[FramePart<T>, ...FramePart<T>[]]> {
  async function below(parent: FramePart<T>): Promise<FramePart<T>[]> {
    const frames =
      parent.path.length < MAX_DEPTH ? parent.content.frames.slice(0, MAX_CHILDREN) : [];
    await identifyChildren(tab, parent.link, frames, signal);
    const branches = frames.map(async ({ id, order, inViewport }) => {
      const frameId = parent.link.children.get(id);
      const link =
        frameId === undefined
          ? undefined
          : await tab.tryWithin(tab.frames.link(frameId), LINK_MS, signal);
      const content = link && (await tab.tryWithin(read(link), CHILD_READ_MS, signal));
      if (!link || !content) {
        return [];
      }
      link.holder = { link: parent.link, id };
      const part = {
        link,
        content,
        path: [...parent.path, order],
        inViewport: parent.inViewport && inViewport,
      };
      return [part, ...(await below(part))];
    });
    return (await Promise.all(branches)).flat();
  }

  for (let changes = 1; ; changes++) {
    try {
      const link = await tab.top(signal);
      const top = { link, content: await read(link), path: [], inViewport: true };
      return [top, ...(await below(top))];
    } catch (error) {
      if (!(error instanceof FrameGone) || changes === MAX_DOCUMENT_CHANGES) {
        throw error;
      }
      await tab.waiter.until(() => !tab.activity.isPending({ topOnly: true }), 2000, signal);
      await tab.waiter.next(20, signal);
    }
  }
}

/** Finds out which frame each `iframe` holds, by having the parent post a token into it. */
async function identifyChildren(
  tab: DrivenTab,
  parent: FrameLink,
  frames: ChildFrame[],
  signal: AbortSignal,
) {
  const failed = silent.get(parent) ?? new Map<number, number>();
  silent.set(parent, failed);
  const { generation } = tab.frames;
  const frameIds = frames.length > 0 ? await tab.frames.childFrameIds(parent) : [];
  // An `iframe` that is moved in the document gets a new frame.
  const isKnown = (id: number) => frameIds.includes(parent.children.get(id) ?? -1);
  const unknown = frames.filter(({ id }) => !isKnown(id) && failed.get(id) !== generation);
  if (unknown.length === 0) {
    return;
  }
  const taken = new Set(parent.children.values());
  const listening = await Promise.all(
    frameIds
      .filter((frameId) => !taken.has(frameId))
      .map((frameId) =>
        tab.tryWithin(
          tab.frames.link(frameId).then((link) => link.call('size', {})),
          LINK_MS,
          signal,
        ),
      ),
  );
  const expected = Math.min(unknown.length, listening.filter((size) => size !== undefined).length);
  const tokens = new Map(unknown.map(({ id }) => [id, crypto.randomUUID()]));
  await Promise.all(
    [...tokens].map(([id, token]) => tab.ask(parent, 'greet', { id, token }, signal)),
  );
  const answered = () => [...tokens.values()].filter((token) => tab.greeted.has(token)).length;
  await tab.waiter.until(() => answered() >= expected, GREETING_MS, signal);
  for (const [id, token] of tokens) {
    const child = tab.greeted.get(token);
    tab.greeted.delete(token);
    if (child) {
      parent.children.set(id, child.frameId);
    } else {
      failed.set(id, generation);
    }
  }
}
