import '../theme.css';
import '../parts.css';
import './panel.css';
import { render } from 'preact';
import { browser } from 'wxt/browser';
import { App } from './app';
import { loadDraft } from './draft';
import { SurfaceContext } from './surface';

/** Draws the toolbar's popup or the side panel. Either may also be opened in a tab. */
export async function mount(made: 'popup' | 'panel', predicates: readonly { name: string }[]) {
  // Only a page in a tab has a current tab.
  const [draft, ownTab, { id: windowId = 0 }] = await Promise.all([
    loadDraft(),
    browser.tabs.getCurrent(),
    browser.windows.getCurrent(),
  ]);
  const kind = ownTab ? 'tab' : made;
  const sites = predicates.map(({ name }) => name);
  document.documentElement.classList.add(`in-${kind}`);
  render(
    <SurfaceContext.Provider value={{ kind, staysOpen: made === 'panel', windowId, sites }}>
      <App savedDraft={draft} />
    </SurfaceContext.Provider>,
    document.body,
  );
}
