import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { browser } from 'wxt/browser';
import { moveToPanel, useSurface } from './surface';

const VIEWS = { goal: 'Goal', list: 'Get this list', flows: 'Flows' };
type View = keyof typeof VIEWS;
const NAMES = Object.keys(VIEWS) as View[];
const ARROWS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** The key, in session storage, of the view that was last chosen in the popup. */
const VIEW_TO_SHOW = 'view-to-show';

/** The chosen view. The panel takes over the popup's, and then `onTaken` is called. */
export function useView(onTaken: () => void) {
  const surface = useSurface();
  const [view, setView] = useState<View>('goal');
  const { session } = browser.storage;

  useEffect(() => {
    async function take(): Promise<void> {
      const left = (await session.get(VIEW_TO_SHOW))[VIEW_TO_SHOW];
      const named = NAMES.find((name) => name === left);
      if (named) {
        setView(named);
        onTaken();
        await session.remove(VIEW_TO_SHOW);
      }
    }
    const onChanged = (changes: object) => void (VIEW_TO_SHOW in changes && take());
    if (surface.kind === 'panel') {
      void take();
      session.onChanged.addListener(onChanged);
    } else if (surface.kind === 'popup') {
      void session.remove(VIEW_TO_SHOW);
    }
    return () => session.onChanged.removeListener(onChanged);
  }, []);

  async function choose(next: View): Promise<void> {
    if (surface.kind === 'popup') {
      void session.set({ [VIEW_TO_SHOW]: next });
      // Turning a list's pages would close the popup. It has the list only if there is no panel.
      if (next === 'list' && (await moveToPanel(surface))) {
        return;
      }
    }
    setView(next);
  }

  return [view, choose] as const;
}

export function ViewTabs({ view, onChoose }: { view: View; onChoose(view: View): void }) {
  // An arrow only moves the focus, because choosing the list reads the page.
  function moveFocus({ key }: KeyboardEvent, from: number): void {
    const step = ARROWS[key];
    if (step) {
      document.getElementById(`tab-${NAMES.at((from + step) % NAMES.length)}`)?.focus();
    }
  }

  return (
    <div class="views" role="tablist" aria-label="What to do">
      {NAMES.map((name, at) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-selected={name === view}
          tabIndex={name === view ? 0 : -1}
          onClick={() => onChoose(name)}
          onKeyDown={(event) => moveFocus(event, at)}
        >
          {VIEWS[name]}
        </button>
      ))}
    </div>
  );
}

export function ViewPanel({ view, children }: { view: View; children: ComponentChildren }) {
  return (
    <div class="stack" role="tabpanel" aria-label={`${VIEWS[view]} tab`}>
      {children}
    </div>
  );
}
