import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { canWorkIn, type OpenTab } from './run-request';

/** The tabs that a goal may be run in, the likeliest first. Undefined until Chrome has answered. */
export function useOpenTabs(inTab: boolean): OpenTab[] | undefined {
  const [tabs, setTabs] = useState<OpenTab[]>();
  useEffect(() => {
    const refresh = () => void listTabs(inTab).then(setTabs);
    const { onUpdated, onRemoved, onActivated } = browser.tabs;
    refresh();
    onUpdated.addListener(refresh);
    onRemoved.addListener(refresh);
    onActivated.addListener(refresh);
    return () => {
      onUpdated.removeListener(refresh);
      onRemoved.removeListener(refresh);
      onActivated.removeListener(refresh);
    };
  }, [inTab]);
  return tabs;
}

async function listTabs(inTab: boolean): Promise<OpenTab[]> {
  const found = await browser.tabs.query(inTab ? {} : { active: true, currentWindow: true });
  return found
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0))
    .flatMap(({ id, url = '', title }) =>
      id === undefined ? [] : { id, url, title: title || url },
    )
    .filter((tab) => !(inTab && tab.url.startsWith(location.origin)))
    .sort((a, b) => Number(canWorkIn(b)) - Number(canWorkIn(a)));
}
