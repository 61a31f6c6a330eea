import { hasArea, overlaps, pointIn, viewport } from '../dom/rect';
import { elementAt, selfAndAncestors } from '../dom/tree';

const ALWAYS_READ = 'dialog[open], [role=dialog], [role=alertdialog], [role=alert], iframe';
const SAMPLES = [0.04, 0.5, 0.96];
/** When both ends of this many siblings are far off, those between them are not measured. */
const RUN_LENGTH = 32;

/** Tells which parts of a large page lie outside the viewport. Ask in document order. */
export class FarParts {
  readonly #viewport = viewport();
  /** A fixed layer is on screen wherever the box of its parent is. */
  readonly #needed = new Set(
    [...document.querySelectorAll(ALWAYS_READ), ...onScreen()].flatMap((each) => [
      ...selfAndAncestors(each),
    ]),
  );
  #run = new Set<Element>();

  includes(element: Element): boolean {
    if (this.#needed.has(element)) {
      return false;
    }
    if (this.#run.has(element)) {
      return true;
    }
    const side = this.#sideOf(element);
    if (!side) {
      return false;
    }
    const run = siblingsAfter(element);
    const last = run[RUN_LENGTH - 1];
    if (last && side !== 'beside' && this.#sideOf(last) === side) {
      this.#run = new Set(run);
    }
    return true;
  }

  /** A part taller than the viewport is entered, so that what is skipped comes in small pieces. */
  #sideOf(element: Element): 'above' | 'below' | 'beside' | undefined {
    const box = element.getBoundingClientRect();
    const { bottom } = this.#viewport;
    if (!hasArea(box) || box.height >= bottom || overlaps(box, this.#viewport)) {
      return undefined;
    }
    if (box.bottom <= 0) {
      return 'above';
    }
    return box.top >= bottom ? 'below' : 'beside';
  }
}

function onScreen(): (Element | null)[] {
  return SAMPLES.flatMap((across) =>
    SAMPLES.map((down) => elementAt(pointIn(viewport(), across, down))),
  );
}

function siblingsAfter(element: Element): Element[] {
  const siblings: Element[] = [];
  let next = element.nextElementSibling;
  while (next && siblings.length < RUN_LENGTH) {
    siblings.push(next);
    next = next.nextElementSibling;
  }
  return siblings;
}
