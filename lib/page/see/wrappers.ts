import type { Control } from './place';
import { enclosing, type Place } from './place';
import { CONTROL_SELECTOR } from './roles';
import type { Survey } from './survey';

const WRAPPING_ROLES = /^(menuitem|tab$|option|treeitem|button|link)/;
const DECLARES_STATE =
  '[aria-selected], [aria-checked], [aria-pressed], [aria-expanded], [aria-haspopup]';
const MAX_CLIMB = 2;

/** A menu item or tab and the link or button that fills it are one control, which is pressed there. */
export function mergeWrappers(survey: Survey, controls: Map<Place, Control>): void {
  for (const [place, inner] of controls) {
    const wrapper = /^(link|button)$/.test(inner.role) ? wrapperOf(place, survey) : undefined;
    const outer = wrapper && controls.get(wrapper);
    if (outer) {
      controls.delete(wrapper);
      const role = inner.role === 'link' ? outer.role : inner.role;
      const keepsState = outer.element.matches(DECLARES_STATE) && !inner.element.matches('button');
      controls.set(
        place,
        keepsState ? { ...outer, place } : { ...inner, role, wrapper: outer.element },
      );
    }
  }
}

function wrapperOf(place: Place, survey: Survey): Place | undefined {
  const wrapper = enclosing(place.parent)
    .slice(0, MAX_CLIMB)
    .find(({ role }) => role);
  if (!wrapper || !WRAPPING_ROLES.test(wrapper.role ?? '')) {
    return undefined;
  }
  const text = survey.textOf(place);
  // A submenu opens inside its item, after the item's own link.
  const submenu = wrapper.element.querySelector('[role=menu], [role=group]');
  const below = submenu && survey.places.get(submenu);
  const own = survey
    .textOf(wrapper)
    .replace(below ? survey.textOf(below) : '', '')
    .trim();
  const isAlone = () => wrapper.element.querySelectorAll(CONTROL_SELECTOR).length === 1;
  return own === text && (text !== '' || isAlone()) ? wrapper : undefined;
}
