import type { ChildFrame, FrameResult } from '../../protocol/frame';
import type { Predicate } from '../../protocol/predicate';
import { tidyLines } from '../dom/strings';
import { timeSlicer } from '../dom/task';
import { isInViewport, type Place } from './place';
import type { Registry } from './registry';
import { isEditor } from './roles';
import { secretScrubber } from './secrets';
import type { Survey } from './survey';

const PAGE_FURNITURE = 'nav, [role=navigation], [role=banner], [role=contentinfo]';

export function mainElement(): Element {
  const mains = [...document.querySelectorAll('main, [role=main]')];
  return mains.find((main) => main.checkVisibility()) ?? document.body ?? document.documentElement;
}

/** A `header`, `footer` or `aside` belongs to the page only outside an article or section. */
export function isPageBoilerplate(element: Element): boolean {
  return (
    element.matches(PAGE_FURNITURE) ||
    (element.matches('header, footer, aside') &&
      !element.closest('main, [role=main], article, section'))
  );
}

/** A frame with no room inside still has a border. */
function showsDocument({ element, appearance }: Place): boolean {
  const holdsWindow =
    /^(i?frame|object)$/.test(element.localName) &&
    Boolean((element as HTMLIFrameElement).contentWindow);
  return (
    holdsWindow && appearance.visible && Math.min(element.clientWidth, element.clientHeight) > 1
  );
}

export function childFrames(
  survey: Survey,
  registry: Registry,
  isWanted: (place: Place) => boolean = () => true,
): ChildFrame[] {
  return [...survey.places.values()]
    .filter((place) => showsDocument(place) && isWanted(place))
    .map((place) => ({
      id: registry.add(place.element),
      order: place.order,
      inViewport: isInViewport(place),
    }));
}

/** All the visible text of this frame, however long. */
export async function pageText(
  survey: Survey,
  registry: Registry,
  predicate?: Predicate,
): Promise<FrameResult<'text'>> {
  const main = mainElement();
  const mainPlaces = new Set<Place | undefined>();
  // A place comes after the one around it.
  for (const [element, place] of survey.places) {
    const isInMain = element === main || mainPlaces.has(place.parent);
    if (isInMain && !isPageBoilerplate(element) && !isEditor(element)) {
      mainPlaces.add(place);
    }
  }
  const all = [...survey.pieces];
  const mainOnly = survey.owners.map((owner, index) => (mainPlaces.has(owner) ? all[index] : ''));
  const breathe = timeSlicer();
  for (const part of survey.skipped) {
    const start = survey.pieces.length;
    survey.open(part);
    const text = survey.pieces.slice(start).join('');
    all.push(text);
    mainOnly.push(mainPlaces.has(part.parent) && !isPageBoilerplate(part.element) ? text : '');
    await breathe();
  }
  const scrub = secretScrubber();
  const answer = predicate?.answer?.();
  return {
    url: location.href,
    all: scrub(tidyLines(all.join(''))),
    main: scrub(tidyLines(mainOnly.join(''))),
    answer: answer instanceof HTMLElement ? scrub(answer.innerText.trim()) : undefined,
    siteChecks: {},
    ...(await predicate?.reply?.()),
    frames: childFrames(survey, registry),
  };
}
