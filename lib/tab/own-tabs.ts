import { browser } from 'wxt/browser';

const GROUP_TITLE = 'jevw';

/** For each window, its active tab and the one before. */
const activeTabs = new Map<number, { current?: number; previous?: number }>();

export function followActiveTabs(): void {
  const activate = (windowId: number, tabId: number | undefined) =>
    activeTabs.set(windowId, { current: tabId, previous: activeTabs.get(windowId)?.current });
  browser.tabs.onActivated.addListener(({ windowId, tabId }) => activate(windowId, tabId));
  void browser.tabs.query({ active: true }).then((tabs) => {
    for (const { windowId, id } of tabs.filter((tab) => !activeTabs.has(tab.windowId))) {
      activate(windowId, id);
    }
  });
}

/** A blank tab, in the background and in our group. It is blank so that the debugger is there first. */
export async function createOwnTab(): Promise<number> {
  const url = 'about:blank';
  const [window] = await browser.windows.getAll({ windowTypes: ['normal'] });
  const tab = window
    ? await browser.tabs.create({ url, active: false })
    : (await browser.windows.create({ url, focused: false }))?.tabs?.[0];
  if (tab?.id === undefined) {
    throw new Error('Chrome made no tab.');
  }
  await addToGroup(tab.id, tab.windowId);
  return tab.id;
}

/** Chrome brings a tab that a page opens to the front. This gives the user theirs back. */
export async function moveToBackground(tabId: number, openerId: number): Promise<void> {
  const { windowId, active } = await browser.tabs.get(tabId);
  const { current, previous } = activeTabs.get(windowId) ?? {};
  const users = current === tabId ? previous : current;
  if (active && users !== undefined && users !== openerId) {
    await browser.tabs.update(users, { active: true });
  }
  await addToGroup(tabId, windowId);
}

/** In the background and in our group, as we left it. Pinning a tab takes it out of its group. */
export async function isInBackground(tabId: number): Promise<boolean> {
  try {
    const { active, groupId } = await browser.tabs.get(tabId);
    return !active && (await browser.tabGroups.get(groupId)).title === GROUP_TITLE;
  } catch {
    return false;
  }
}

async function addToGroup(tabId: number, windowId: number): Promise<void> {
  try {
    const [group] = await browser.tabGroups.query({ title: GROUP_TITLE, windowId });
    const place = group ? { groupId: group.id } : { createProperties: { windowId } };
    const groupId = await browser.tabs.group({ tabIds: [tabId], ...place });
    await browser.tabGroups.update(groupId, { title: GROUP_TITLE, color: 'blue' });
  } catch {
    // A pop-up window has no groups, and none can be changed while the user drags a tab.
  }
}
