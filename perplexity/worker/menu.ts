import type { MenuRow } from '../page/menus';
import type { SiteCall } from './site-call';

const OPEN_MS = 1200;
/** These menus open on a pointer's press, which an element's own activation does not include. */
const RUNGS = [2, 3] as const;

/** The rows of the button's menu, or none if it would not open. */
export async function openMenu(siteCall: SiteCall, button: 'mode' | 'model'): Promise<MenuRow[]> {
  await closeMenu(siteCall);
  for (const rung of RUNGS) {
    await siteCall.act('CLICK', button, { rung });
    const { menu } = await siteCall.pageUntil((page) => page.menu.length > 0, OPEN_MS);
    if (menu.length > 0) {
      return menu;
    }
  }
  return [];
}

/** Escape also stops an answer, so it is never pressed during one. True if no menu is open. */
export async function closeMenu(siteCall: SiteCall): Promise<boolean> {
  const { menu, generating } = await siteCall.read('state');
  if (menu.length === 0 || generating) {
    return menu.length === 0;
  }
  await siteCall.act('PRESS', null, { value: 'Escape' });
  return (await siteCall.pageUntil((page) => page.menu.length === 0, OPEN_MS)).menu.length === 0;
}
