import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { RUN_TO_SHOW } from '../../protocol/identity';

/** Where these components are drawn. */
export interface Surface {
  kind: 'popup' | 'panel' | 'tab';
  /** That it is open does not show that anybody is there. */
  staysOpen: boolean;
  windowId: number;
  /** The names of the sites that have a predicate. */
  sites: string[];
}

export const SurfaceContext = createContext<Surface>({
  kind: 'tab',
  staysOpen: false,
  windowId: 0,
  sites: [],
});

export const useSurface = () => useContext(SurfaceContext);

/**
 * Chrome closes the popup at the first real click in the tab, so a run is followed in the side panel.
 * Chrome opens that only within a few seconds of the user's own click or key. Says whether it moved.
 */
export async function moveToPanel({ kind, windowId }: Surface, runId = ''): Promise<boolean> {
  if (kind !== 'popup') {
    return false;
  }
  try {
    await Promise.all([
      browser.storage.session.set({ [RUN_TO_SHOW]: runId }),
      browser.sidePanel.open({ windowId }),
    ]);
  } catch {
    // Without the panel, the popup goes on showing the run.
    return false;
  }
  window.close();
  return true;
}
